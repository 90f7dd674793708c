// Package render turns records into what people read: HTML for the page, the
// widget and the exports, text for a terminal, and rows for a spreadsheet.
//
// Whatever comes from a record, a bundle or a caller's strings stays text in
// every one of them. The HTML has no scripts and no style attributes, so it
// suits a strict content security policy; [Stylesheet] styles it.
package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"untopic/engine/record"
	"untopic/engine/render/wording"
)

// Strings overrides interface strings, by key.
type Strings = wording.Strings

// A Renderer shows the records of one model.
type Renderer struct {
	// Model gives the zones their names, their order and thereby their colours.
	Model record.ModelInfo
	// Strings overrides interface strings. It may be nil.
	Strings Strings
}

// colours is the number of zone colours, in the stylesheet and in a terminal.
// A bundle with more zones repeats them, which is one reason why a zone is
// always named too.
const colours = 10

// ZoneName returns the name under which a zone is shown.
func (r Renderer) ZoneName(zone string) string {
	if name := r.Strings["zone."+zone]; name != "" {
		return name
	}
	if zone == "" {
		return r.Strings.Get("no_zone")
	}
	if number, ok := zoneNumber(zone); ok {
		return r.Strings.Get("numbered_zone", "number", number)
	}
	return capitalise(zone)
}

// zoneNumber returns the number of an induced zone that has no name but "zone7".
func zoneNumber(zone string) (string, bool) {
	number := strings.TrimPrefix(zone, "zone")
	return number, number != "" && strings.Trim(number, "0123456789") == ""
}

// ZoneClass returns the CSS class that sets --zone to a zone's colour.
func (r Renderer) ZoneClass(zone string) string {
	if colour, ok := r.colour(zone); ok {
		return "z" + strconv.Itoa(colour)
	}
	return "z-plain"
}

// colour returns the index of a zone's colour. Asides have none.
func (r Renderer) colour(zone string) (int, bool) {
	i := r.zoneIndex(zone)
	return i % colours, i >= 0 && !r.Model.Zones[i].Aside
}

func (r Renderer) zoneIndex(zone string) int {
	return slices.IndexFunc(r.Model.Zones, func(z record.Zone) bool { return z.Name == zone })
}

// FieldName returns the name under which a field of study is shown.
func (r Renderer) FieldName(field string) string { return r.Strings.Or("field."+field, field) }

func capitalise(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// percent writes a share as a whole percentage.
func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 0, 64) + "%" }

// oneLine collapses every run of white space to one space.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
