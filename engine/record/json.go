package record

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// MarshalJSON implements json.Marshaler.
func (r Record) MarshalJSON() ([]byte, error) { return r.AppendJSON(nil), nil }

// AppendJSON appends the record's JSON form, which has no line break. It gives
// what encoding/json makes of the struct tags, in a fraction of the time, which
// would otherwise rival the annotation's own.
func (r *Record) AppendJSON(dst []byte) []byte {
	e := encoder(dst)
	e.text(`{"id":`, r.ID)
	if r.Error == nil {
		e.text(`,"model":`, r.Model)
		e.text(`,"text":`, r.Text)
		list(&e, `,"sentences":`, r.Sentences, (*encoder).sentence)
		if r.BoilerplateShare != nil {
			e.number(`,"boilerplate_share":`, *r.BoilerplateShare)
		}
		e.optionalText(`,"template":`, r.Template)
		if r.Structure != nil {
			e.structure(r.Structure)
		}
		if r.Checklist != nil {
			list(&e, `,"checklist":`, r.Checklist, (*encoder).check)
		}
		list(&e, `,"warnings":`, r.Warnings, (*encoder).problem)
	}
	object(&e, `,"metadata":`, r.Metadata, (*encoder).text)
	if r.Error != nil {
		e.raw(`,"error":`)
		e.problem(r.Error)
	}
	return append(e, '}')
}

// An encoder's methods write a prefix, which holds the key, and then a value.
type encoder []byte

func (e *encoder) sentence(s *Sentence) {
	e.openSpan(&s.Span)
	e.integer(`,"words":`, s.Words)
	e.optionalText(`,"heading":`, s.Heading)
	e.optionalText(`,"zone":`, s.Zone)
	e.optionalText(`,"decided_by":`, string(s.DecidedBy))
	e.optionalText(`,"second_zone":`, s.SecondZone)
	object(e, `,"probabilities":`, s.Probabilities, (*encoder).number)
	if s.Boilerplate != nil {
		list(e, `,"boilerplate":`, s.Boilerplate, func(e *encoder, s *Span) {
			e.openSpan(s)
			e.raw("}")
		})
	}
	e.optionalText(`,"template":`, s.Template)
	e.raw("}")
}

func (e *encoder) openSpan(s *Span) {
	e.integer(`{"start":`, s.Start)
	e.integer(`,"end":`, s.End)
	e.text(`,"text":`, s.Text)
}

func (e *encoder) structure(s *Structure) {
	e.integer(`,"structure":{"words":`, s.Words)
	e.integer(`,"characters":`, s.Characters)
	e.optionalText(`,"field":`, s.Field)
	if s.FieldGuessed {
		e.raw(`,"field_guessed":true`)
	}
	list(e, `,"zones":`, s.Zones, func(e *encoder, z *ZoneSummary) {
		e.text(`{"zone":`, z.Zone)
		e.integer(`,"words":`, z.Words)
		e.number(`,"share":`, z.Share)
		e.text(`,"presence":`, string(z.Presence))
		if z.NormShare != nil {
			e.number(`,"norm_share":`, *z.NormShare)
		}
		e.raw("}")
	})
	list(e, `,"notes":`, s.Notes, func(e *encoder, n *Note) {
		e.text(`{"code":`, n.Code)
		e.optionalText(`,"zone":`, n.Zone)
		e.text(`,"message":`, n.Message)
		e.raw("}")
	})
	e.raw("}")
}

func (e *encoder) check(c *Check) {
	e.text(`{"rule":`, string(c.Rule))
	e.text(`,"status":`, string(c.Status))
	e.optionalText(`,"zone":`, c.Zone)
	if c.Count != 0 {
		e.integer(`,"count":`, c.Count)
	}
	if c.Limit != 0 {
		e.integer(`,"limit":`, c.Limit)
	}
	e.raw("}")
}

func (e *encoder) problem(p *Problem) {
	e.text(`{"code":`, p.Code)
	e.text(`,"message":`, p.Message)
	e.raw("}")
}

func list[T any](e *encoder, prefix string, items []T, item func(*encoder, *T)) {
	e.raw(prefix)
	e.raw("[")
	for i := range items {
		if i > 0 {
			e.raw(",")
		}
		item(e, &items[i])
	}
	e.raw("]")
}

// object writes a map in the order of its keys, or nothing if it is empty.
func object[T any](e *encoder, prefix string, m map[string]T, value func(*encoder, string, T)) {
	if len(m) == 0 {
		return
	}
	keys := make([]string, 0, 8)
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	e.raw(prefix)
	separator := "{"
	for _, key := range keys {
		e.text(separator, key)
		value(e, ":", m[key])
		separator = ","
	}
	e.raw("}")
}

func (e *encoder) raw(s string) { *e = append(*e, s...) }

func (e *encoder) integer(prefix string, n int) {
	*e = strconv.AppendInt(append(*e, prefix...), int64(n), 10)
}

func (e *encoder) number(prefix string, x float64) {
	// Nearly every number is a share with four decimals, which needs no search for
	// its shortest digits.
	if n := int(x*1e4 + 0.5); x > 0 && x < 1 && float64(n)/1e4 == x {
		b := append(append(*e, prefix...), '0', '.', byte('0'+n/1000), byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10))
		for b[len(b)-1] == '0' {
			b = b[:len(b)-1]
		}
		*e = b
		return
	}
	*e = strconv.AppendFloat(append(*e, prefix...), x, 'f', -1, 64)
}

func (e *encoder) optionalText(prefix, s string) {
	if s != "" {
		e.text(prefix, s)
	}
}

// text writes a string. Besides what JSON demands, it escapes the characters
// that some readers of JSON Lines take for the end of a line.
func (e *encoder) text(prefix, s string) {
	const hex = "0123456789abcdef"
	b, plain := append(append(*e, prefix...), '"'), 0
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c < utf8.RuneSelf && c != '"' && c != '\\' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		b = append(b, s[plain:i]...)
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r == '\n':
			b = append(b, `\n`...)
		case r < ' ' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == utf8.RuneError:
			b = append(b, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			b = append(b, s[i:i+size]...)
		}
		i += size
		plain = i
	}
	*e = append(append(b, s[plain:]...), '"')
}
