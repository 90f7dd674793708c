package engine_test

import (
	"slices"
	"strings"
	"testing"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/record"
)

const (
	peatAim     = "Little is known about how fast drained peat recovers. This study aimed to measure its recovery. "
	peatMethod  = "Gas fluxes were recorded monthly at 24 sites with closed chambers. "
	peatEnd     = "Emissions fell by 62% (p < 0.001). These results suggest that rewetting pays off quickly. "
	peatInDutch = "Veengebieden slaan veel koolstof op. In dit onderzoek is het effect van vernatting bepaald. "
)

func screened(t *testing.T, s string, opts engine.Options) engine.Record {
	t.Helper()
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	rec := model.Annotate(engine.Document{Text: s}, opts)
	if rec.Error != nil {
		t.Fatal(rec.Error)
	}
	return rec
}

func TestAsideIsDecidedByRule(t *testing.T) {
	rec := screened(t, peatAim+peatMethod+peatEnd+"© 2020 Acme Ltd.", engine.Options{})
	if s := rec.Sentences[5]; s.Zone != "other" || s.DecidedBy != record.ByRule || len(rec.Warnings) > 0 {
		t.Errorf("got %+v with warnings %v", s, rec.Warnings)
	}
}

func TestHeadingCountsUnlessIgnored(t *testing.T) {
	const s = peatAim + "RESULTS: Water tables were logged at each site. CONCLUSIONS: Rewetting pays off."
	if got := screened(t, s, engine.Options{}).Sentences[2]; got.Heading != "RESULTS" || got.Zone != "result" || got.DecidedBy != record.ByHeading {
		t.Errorf("got %+v", got)
	}
	if got := screened(t, s, engine.Options{IgnoreHeadings: true}).Sentences[2]; got.Heading != "RESULTS" || got.Zone != "method" || got.DecidedBy != record.ByModel {
		t.Errorf("ignoring headings, got %+v", got)
	}
}

func TestSecondLanguageIsOnlyCounted(t *testing.T) {
	english := peatAim + peatMethod + peatEnd
	alone, both := screened(t, english, engine.Options{}), screened(t, peatInDutch+english, engine.Options{})
	if len(both.Warnings) != 1 || both.Warnings[0].Code != record.UnknownLanguage {
		t.Errorf("warnings are %v", both.Warnings)
	}
	for i, s := range both.Sentences {
		if i < 2 && (s.Zone != "" || len(s.Boilerplate) > 0) || i >= 2 && s.Zone != alone.Sentences[i-2].Zone {
			t.Errorf("sentence %d is %+v", i, s)
		}
	}
	if want := len(strings.Fields(peatInDutch + english)); both.Structure.Words != want {
		t.Errorf("counted %d words, want %d", both.Structure.Words, want)
	}
}

func TestUnknownLanguageGivesOnlyCounts(t *testing.T) {
	required := record.Requirements{Zones: []string{"method"}, WordLimit: 5}
	for language, s := range map[string]string{"": peatInDutch, "nl-BE": peatMethod} {
		rec := screened(t, s, engine.Options{Language: language, Requirements: required})
		want := []record.Check{{Rule: record.WordLimit, Status: record.Unmet, Count: len(strings.Fields(s)), Limit: 5}}
		if st := rec.Structure; len(st.Zones)+len(st.Notes) > 0 || st.Field != "" || !slices.Equal(rec.Checklist, want) {
			t.Errorf("%q: got %+v and %+v", s, st, rec.Checklist)
		}
	}
}

func TestCorrectionsDriveTheChecklist(t *testing.T) {
	opts := engine.Options{Requirements: record.Requirements{Zones: []string{"method"}}}
	s := peatAim + "Methods: " + peatMethod + "Results: " + peatEnd
	if got := screened(t, s, opts).Checklist[0].Status; got != record.Met {
		t.Errorf("got %s", got)
	}
	for i := range 5 {
		opts.Corrections = append(opts.Corrections, record.Correction{Sentence: i, Zone: "result"})
	}
	if got := screened(t, s, opts).Checklist[0].Status; got != record.Unmet {
		t.Errorf("after corrections, got %s", got)
	}
}
