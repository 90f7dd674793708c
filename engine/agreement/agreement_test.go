package agreement

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The expected values are those of statsmodels 0.15.0: cohens_kappa, fleiss_kappa,
// SquareTable.homogeneity, mcnemar, multipletests, and Poisson GLMs over the cells
// whose estimates are not zero, with their studentised residuals.

type peerFit struct {
	chi2  float64
	df    int
	p, g2 float64
	cells map[string]float64 // notable residuals, by the two labels
}

var peerTables = map[string]struct {
	counts                  [][]int
	kappa, kappaError       float64
	stuartMaxwell           Test
	mcNemar, exactP, holmsP []float64
	fits                    [4]peerFit
}{
	"dense": {
		[][]int{{50, 14, 2, 1}, {3, 40, 4, 2}, {1, 3, 30, 12}, {2, 1, 9, 25}},
		0.6351970669, 0.0418698570, Test{5.4561403509, 3, 0.1412855716},
		[]float64{5.2608695652, 3, 0.0322580645, 0.3333333333},
		[]float64{0.0346896648, 0.1220781207, 1, 0.7011080384},
		[]float64{0.1387586594, 0.3662343621, 1, 1},
		[4]peerFit{
			{255.5472, 9, 6.7219634e-50, 239.90559, nil},
			{34.311599, 5, 2.0639693e-06, 34.41919, map[string]float64{"ab": 5.297425, "cd": 3.986486, "dc": 2.897032}},
			{8.6890756, 6, 0.19183402, 9.3158119, map[string]float64{"ab": 2.667892}},
			{3.9839717, 3, 0.2632001, 3.6335679, nil},
		},
	},
	"sparse": {
		[][]int{{20, 5, 0, 0, 1}, {2, 15, 0, 0, 0}, {0, 3, 9, 4, 0}, {0, 0, 6, 12, 0}, {3, 1, 0, 0, 7}},
		0.6375617792, 0.0607327992, Test{6.6820512821, 4, 0.1536750458},
		[]float64{0.0909090909, 4.4545454545, 0.0769230769, 0.4, 1.8},
		[]float64{1, 0.0654296875, 1, 0.75390625, 0.375},
		[]float64{1, 0.3271484375, 1, 1, 1},
		[4]peerFit{
			{164.66938, 16, 9.7099213e-27, 152.14843, map[string]float64{"dc": 2.060481}},
			{38.024776, 11, 7.7486665e-05, 42.249644, map[string]float64{"ab": 2.624973, "ba": 2.295813, "cd": 2.841748, "dc": 4.350962, "ea": 2.87043}},
			{6.6857143, 5, 0.24508281, 8.3226703, nil},
			{0.12930444, 1, 0.71915432, 0.22651946, nil},
		},
	},
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 2e-6*math.Abs(want)) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// tableOf names the labels a, b, c…, and appends some that nobody used.
func tableOf(counts [][]int, unused int) Table {
	table := NewTable(strings.Split("abcdefghij"[:len(counts)+unused], ""))
	for i, row := range counts {
		copy(table.Counts[i], row)
	}
	return table
}

func allFits(t Table) []Fit {
	return []Fit{t.Independence(), t.QuasiIndependence(), t.Symmetry(), t.QuasiSymmetry()}
}

func TestAgainstStatsmodels(t *testing.T) {
	for name, want := range peerTables {
		for unused, variant := range []string{"", " with an empty category"} {
			t.Run(name+variant, func(t *testing.T) {
				table := tableOf(want.counts, unused)
				kappa, standardError := table.Kappa()
				near(t, "kappa", kappa, want.kappa)
				near(t, "its error", standardError, want.kappaError)
				got := table.StuartMaxwell()
				near(t, "Stuart-Maxwell", got.Chi2, want.stuartMaxwell.Chi2)
				near(t, "its df", float64(got.DF), float64(want.stuartMaxwell.DF))
				near(t, "its p", got.P, want.stuartMaxwell.P)
				for i, m := range table.McNemar()[:len(want.counts)] {
					near(t, "McNemar", m.Chi2, want.mcNemar[i])
					near(t, "its p", m.P, want.exactP[i])
					near(t, "Holm's p", m.PHolm, want.holmsP[i])
				}
				for i, fit := range allFits(table) {
					checkFit(t, fit, want.fits[i])
				}
			})
		}
	}
}

func checkFit(t *testing.T, fit Fit, want peerFit) {
	t.Helper()
	near(t, fit.Model, fit.Chi2, want.chi2)
	near(t, fit.Model+" df", float64(fit.DF), float64(want.df))
	near(t, fit.Model+" p", fit.P, want.p)
	near(t, fit.Model+" G²", fit.G2, want.g2)
	near(t, fit.Model+" confusions", float64(len(fit.Confusions)), float64(len(want.cells)))
	for _, c := range fit.Confusions {
		near(t, fit.Model+" residual", c.Residual, want.cells[c.First+c.Second])
	}
}

// Two groups of labels that are never confused with each other are two McNemar
// tests, where the textbook covariance matrix is singular.
func TestStuartMaxwellOfSeparateGroups(t *testing.T) {
	got := tableOf([][]int{{9, 5, 0, 0, 0}, {1, 9, 0, 0, 0}, {0, 0, 9, 0, 0}, {0, 0, 4, 9, 0}, {0, 0, 0, 0, 9}}, 0).StuartMaxwell()
	near(t, "χ²", got.Chi2, 16./6+16./4)
	near(t, "df", float64(got.DF), 2)
}

func TestAnyTableHasFiniteFigures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 6).Draw(t, "size")
		row := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 0, 0, 1, 2, 7, 900}), size, size)
		table := tableOf(rapid.SliceOfN(row, size, size).Draw(t, "counts"), 0)
		kappa, standardError := table.Kappa()
		fits := allFits(table)
		if _, err := json.Marshal([]any{kappa, standardError, table.StuartMaxwell(), table.McNemar(), fits}); err != nil {
			t.Fatal(err)
		}
		// Quasi-symmetry contains each of the other models.
		for _, fit := range fits {
			if fit.DF < 0 || fit.G2 < fits[3].G2-1e-6 {
				t.Fatalf("%+v fits better than %+v", fit, fits[3])
			}
		}
	})
}

func TestThreeAnnotators(t *testing.T) {
	r := Ratings{Annotators: []string{"A", "B", "C"}}
	for _, labels := range []string{"aabbccabca", "aabcccabba", "abbbccaaca"} {
		r.Labels = append(r.Labels, strings.Split(labels, ""))
	}
	report, err := r.Report(nil)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "Fleiss's kappa", report.FleissKappa, 0.5959595960)
	for i, want := range []float64{0.6969696970, 0.6969696970, 0.3939393939} {
		near(t, report.Pairs[i].name(), report.Pairs[i].Kappa, want)
	}
}

const twoTexts = `{"id": 7, "labels": ["a", "b"], "labels_b": ["a", null]}

{"labels": [1], "labels_b": [2], "labels_c": [" 2"]}`

func TestParseJSONLines(t *testing.T) {
	annotators, err := ParseJSONLines([]byte(twoTexts))
	if err != nil {
		t.Fatal(err)
	}
	r, err := Match(annotators)
	if want := [][]string{{"a", "b", "1"}, {"a", "", "2"}, {"", "", "2"}}; err != nil || !slices.EqualFunc(r.Labels, want, slices.Equal) {
		t.Errorf("got %q, %v; want %q", r.Labels, err, want)
	}
	for input, want := range map[string]string{
		`{"labels": ["a"], "labels_b": []}`: `line 1: "labels" has 1 labels but "labels_b" has 0`,
		"\n{\"labels\": [[\"a\"]]}":         `line 2: "labels" is not a list of labels`,
		`{"id": "x"}`:                       `no "labels"`,
		`[1]`:                               "not a JSON object",
	} {
		if _, err := ParseJSONLines([]byte(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", input, err, want)
		}
	}
}

func FuzzParseJSONLines(f *testing.F) {
	f.Add([]byte(twoTexts))
	f.Fuzz(func(t *testing.T, data []byte) {
		annotators, err := ParseJSONLines(data)
		if err != nil {
			return
		}
		ratings, err := Match(annotators)
		if err != nil {
			return
		}
		if report, err := ratings.Report(nil); err == nil {
			if _, err := json.Marshal(report); err != nil {
				t.Fatal(err)
			}
		}
	})
}
