package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"untopic/engine/record"
	"untopic/engine/screen"
	"untopic/engine/text"
)

func asidesOf(s string) ([]text.Sentence, []bool) {
	sentences := text.Split(s, text.Settings{})
	return sentences, screen.Asides(s, sentences, screen.Headings(sentences))
}

func TestAsides(t *testing.T) {
	for want, lines := range map[bool][]string{
		true: {
			"© 2021 Northfield Verlag GmbH & Co. KGaA, Bremen.",
			"(c) 2017 The Authors. Published by Acme Ltd. All rights reserved.",
			"Copyright 2020 by the Peat Society.",
			"2003 Acme Science B.V.",
			"This article is protected by copyright.",
			"This is an open access article under the CC BY licence.",
			"(PsycINFO Database Record (c) 2016 APA, all rights reserved).",
			"Funding: None.",
			"FUNDING: The Peat Fund. It had no say in the design.",
			"This work was supported in part by grant 12 from the Peat Fund.",
			"This research was supported by Acme.",
			"The study was funded by a charity.",
			"(Funded by the Peat Fund; ClinicalTrials.gov number, NCT00000000.)",
			"Supported by the Peat Foundation.",
			"The authors declare no competing interests.",
			"Trial registration: ISRCTN00000000. Registered on 3 October 2014.",
			"The trial is registered at ClinicalTrials.gov as NCT00000000.",
			"This review was registered with PROSPERO (CRD42000000000).",
			"NCT00000000.",
			"Retrospectively registered.",
			"Keywords: peat; carbon; rewetting",
			"Index Terms—Peat, carbon.",
			"(JEL D22, J23, L60)",
			"2020 Mathematics Subject Classification: 05C10, 05C15.",
			"MSC 2010: 35Q30.",
			"PACS numbers: 03.67.-a",
			"(ABSTRACT TRUNCATED AT 250 WORDS)",
		},
		false: {
			"Funding for peat research has halved.",
			"Copyright law shapes what libraries lend.",
			"Copyright holders keep all rights reserved to them by statute.",
			"Trials funded by industry reported larger effects.",
			"This hypothesis was supported by the National Survey.",
			"This work is supported by extensive experiments.",
			"Supported by these results, we propose a model.",
			"The study received wide attention.",
			"We ran a randomised trial (NCT00000000) in adults with gout.",
			"We searched ClinicalTrials.gov and PubMed.",
			"Of 900 trials registered at ClinicalTrials.gov, half reported results late.",
			"Patients registered in 2010 were older.",
			"Registration of images is slow.",
			"Keywords were extracted from each title.",
			"MSC transplantation improved healing.",
			"PACS adoption cut reporting times in hospitals.",
			"Published trials are small.",
			"(c) the rate of loss.",
			"We used SPSS© for the analysis.",
		},
	} {
		for _, line := range lines {
			if _, asides := asidesOf("Peat sinks. " + line); asides[0] || len(asides) < 2 || slices.Contains(asides[1:], !want) {
				t.Errorf("%q: asides are %v, want %v after the first", line, asides, want)
			}
		}
	}
	if _, asides := asidesOf("Keywords: peat, moss.\nPeat sinks."); !slices.Equal(asides, []bool{true, false}) {
		t.Errorf("keywords above the abstract: asides are %v", asides)
	}
}

func TestHeadings(t *testing.T) {
	// Each sentence is shown as its heading and the initials of the zones allowed.
	for _, c := range [][2]string{
		{"We dug. It sank.", ": :"},
		{"BACKGROUND: It sinks. We ask why. METHODS: We dug. RESULTS: It sank. CONCLUSIONS: Wet it.", "BACKGROUND:bo BACKGROUND:bo METHODS:m RESULTS:r CONCLUSIONS:c"},
		{"Aims: To dig. Methods and results: We dug. It sank. Conclusion: Wet it.", "Aims:o Methods and results:mr Methods and results:mr Conclusion:c"},
		{"Objective: It sinks. We ask why. Design: A trial. Results: It sank. Wet it.", "Objective:bo Objective:bo Design:m Results:rc Results:rc"},
		{"Purpose of review: To dig. Data synthesis: It sank. Main outcome measures: Depth.", "Purpose of review:o Data synthesis:r Main outcome measures:m"},
		{"Implications for patients: Rest. Background/Aims: To dig.", "Implications for patients:c Background/Aims:bo"},
		{"Background: It sinks. We dug. It sank.", "Background:bo : :"},
		{"It sank. Conclusions: Wet it. Do so soon.", ": Conclusions:c Conclusions:c"},
		{"Methods: We dug. We dried it.", "Methods:m Methods:m"},
		{"Abstract: It sinks. We dug.", "Abstract: :"},
	} {
		var got []string
		for _, h := range screen.Headings(text.Split(c[0], text.Settings{})) {
			shown := h.Text + ":"
			for _, zone := range []string{"background", "objective", "method", "result", "conclusion", "zone 1"} {
				if h.Allows.Has(zone) {
					shown += zone[:1]
				}
			}
			got = append(got, shown)
		}
		if strings.Join(got, " ") != c[1] {
			t.Errorf("%q:\n got %s\nwant %s", c[0], strings.Join(got, " "), c[1])
		}
	}
}

const english = "Peatlands store large amounts of carbon. In this study we measured its loss at 24 drained sites. " +
	"Rewetting cut emissions by 62%. These results support rapid restoration."

func TestWarnings(t *testing.T) {
	var long strings.Builder
	for i := range 200 {
		fmt.Fprintf(&long, "Peat at site s%d sank by a little each year. Moss grew there. ", i)
	}
	for _, c := range [][2]string{
		{english, ""},
		{english + " Keywords: peat, carbon", ""},
		{english + " Code is at https://example.org/peat", ""},
		{english + " It is called “rewetting.”", ""},
		{english + " Others agree.1,2", ""},
		{english + " We also found that the", record.Truncated},
		{english + " We also found a decl", record.Truncated},
		{english + " Costs fell (p <", record.Truncated},
		{english + " Costs fell by 12", record.Truncated},
		{english + " Costs fell...", record.Truncated},
		{english + " […]", record.Truncated},
		{english + " Conclusions:", record.Truncated},
		{english + "(ABSTRACT TRUNCATED AT 250 WORDS)", record.Truncated},
		{"Peat", record.NotAnAbstract},
		{"No abstract available.", record.NotAnAbstract},
		{"© 2020 Acme Ltd.", record.NotAnAbstract},
		{long.String(), record.NotAnAbstract},
		{strings.Repeat("Peat stores a great deal of carbon. ", 9), record.NotAnAbstract},
		{strings.Repeat("a, 1.5, 2, 3; ", 30), record.NotAnAbstract},
		{"Eggs. Whole milk. Two loaves. Salted butter. Green tea. Brown rice. Dish soap. Red apples.", record.NotAnAbstract},
		{"Hi all, thanks for your note. Could you send me the slides before Friday? I will bring my laptop to the meeting.", record.NotAnAbstract},
	} {
		sentences, asides := asidesOf(c[0])
		var codes []string
		for _, w := range screen.Warnings(c[0], sentences, asides, make([]bool, len(sentences))) {
			codes = append(codes, w.Code)
		}
		if got := strings.Join(codes, " "); got != c[1] {
			t.Errorf("…%q: got %q, want %q", c[0][max(0, len(c[0])-50):], got, c[1])
		}
	}
}

func TestDeclared(t *testing.T) {
	for tag, want := range map[string]bool{"": false, "en": false, "EN_gb": false, "und": false, "de": true, "pt-BR": true} {
		if got := screen.Declared(tag, []string{"en"}); got != want {
			t.Errorf("%q: got %v", tag, got)
		}
	}
	if screen.Declared("de", nil) {
		t.Error("a bundle without a stated language refused German")
	}
}
