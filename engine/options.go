package engine

import (
	"fmt"
	"slices"
	"strings"

	"untopic/engine/record"
)

// Check reports whether options suit the bundle, so that a caller can refuse
// them once rather than get the same error for every document.
func (m *Model) Check(opts Options) error {
	if problem := m.checkOptions(opts); problem != nil {
		return problem
	}
	return nil
}

func (m *Model) checkOptions(opts Options) *record.Problem {
	if fields := m.fields(); opts.Field != "" && !slices.Contains(fields, opts.Field) {
		if len(fields) == 0 {
			return invalidOption("The bundle has no fields of study, so leave out the field %q.", opts.Field)
		}
		return invalidOption("The bundle has no field %q. Its fields are %s.", opts.Field, strings.Join(fields, ", "))
	}
	if opts.Requirements.WordLimit < 0 || opts.Requirements.CharacterLimit < 0 {
		return invalidOption("A limit cannot be negative. Use 0 for no limit.")
	}
	var zones []string
	if m.about.NamedZones { // Otherwise required zones are ignored.
		zones = slices.Clone(opts.Requirements.Zones)
	}
	for _, c := range opts.Corrections {
		zones = append(zones, c.Zone)
	}
	for _, zone := range zones {
		if m.zoneIndex(zone) < 0 {
			return invalidOption("The bundle has no zone %q. Its zones are %s.", zone, strings.Join(m.zoneNames(), ", "))
		}
	}
	return nil
}

func invalidOption(format string, args ...any) *record.Problem {
	return &record.Problem{Code: record.InvalidOption, Message: fmt.Sprintf(format, args...)}
}
