package agreement

import (
	"math"

	"untopic/engine/metrics"
)

func (t Table) confusion() *metrics.Confusion {
	return &metrics.Confusion{Labels: t.Labels, Counts: t.Counts}
}

// Kappa returns Cohen's kappa and its large-sample standard error (Fleiss, Cohen
// and Everitt 1969). Both are 0 if only one label was ever used.
func (t Table) Kappa() (kappa, standardError float64) {
	kappa = t.confusion().Kappa()
	first, second, total := t.margins()
	n := float64(total)
	var chance, squares float64
	for i, row := range t.Counts {
		chance += float64(first[i]) * float64(second[i]) / (n * n)
		for j, count := range row {
			term := float64(second[i]+first[j]) / n * (1 - kappa)
			if i == j {
				term = 1 - term
			}
			squares += float64(count) / n * term * term
		}
	}
	if total == 0 || chance == 1 {
		return 0, 0
	}
	mean := kappa - chance*(1-kappa)
	return kappa, math.Sqrt(max(0, squares-mean*mean)/n) / (1 - chance)
}

// fleissKappa returns Fleiss's kappa over the items that everybody labelled. That
// is the agreement within all pairs of annotators, against the chance agreement
// of their pooled labels.
func (r Ratings) fleissKappa() float64 {
	pooled := metrics.NewConfusion()
items:
	for item := range r.Labels[0] {
		for _, labels := range r.Labels {
			if labels[item] == "" {
				continue items
			}
		}
		for a, first := range r.Labels {
			for b, second := range r.Labels {
				if a != b {
					pooled.Add(first[item], second[item])
				}
			}
		}
	}
	return pooled.Kappa()
}
