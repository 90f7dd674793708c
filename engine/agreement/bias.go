package agreement

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// StuartMaxwell tests marginal homogeneity: that both annotators use each label
// equally often. It has one degree of freedom fewer than there are labels, if
// confusions link them all. A label that is unused or never confused adds none.
func (t Table) StuartMaxwell() Test {
	first, second, _ := t.margins()
	differences := make([]float64, len(t.Labels))
	covariance := newNetwork(len(t.Labels))
	for i := range t.Labels {
		differences[i] = float64(first[i] - second[i])
		for j := range i {
			covariance.connect(i, j, float64(t.Counts[i][j]+t.Counts[j][i]))
		}
	}
	covariance.solve()
	return newTest(covariance.power(differences), covariance.rank)
}

// A McNemar test asks whether one annotator uses a label more than the other.
type McNemar struct {
	Label string `json:"label"`
	// Both, OnlyFirst and OnlySecond count the items by who gave the label.
	Both       int `json:"both"`
	OnlyFirst  int `json:"only_first"`
	OnlySecond int `json:"only_second"`
	// Chi2 has no continuity correction.
	Chi2 float64 `json:"chi2"`
	// P is exact: two-sided, from the binomial distribution.
	P float64 `json:"p"`
	// PHolm allows for testing every label that either annotator used.
	PHolm float64 `json:"p_holm"`
}

// McNemar tests each label against all the others together.
func (t Table) McNemar() []McNemar {
	first, second, _ := t.margins()
	tests := make([]McNemar, len(t.Labels))
	var used []*McNemar
	for i, label := range t.Labels {
		both := t.Counts[i][i]
		tests[i] = McNemar{Label: label, Both: both, OnlyFirst: first[i] - both, OnlySecond: second[i] - both, P: 1, PHolm: 1}
		if b, c := float64(first[i]-both), float64(second[i]-both); b+c > 0 {
			tests[i].Chi2 = (b - c) * (b - c) / (b + c)
			tests[i].P = min(1, 2*distuv.Binomial{N: b + c, P: 0.5}.CDF(min(b, c)))
		}
		if first[i]+second[i] > 0 {
			used = append(used, &tests[i])
		}
	}
	slices.SortStableFunc(used, func(a, b *McNemar) int { return cmp.Compare(a.P, b.P) })
	adjusted := 0.0
	for rank, test := range used {
		adjusted = max(adjusted, min(1, float64(len(used)-rank)*test.P))
		test.PHolm = adjusted
	}
	return tests
}
