package evaluation

import (
	"slices"

	"untopic/engine/metrics"
)

// A ratio is one abstract's part of a statistic that is a sum over a sum.
// Resampling these is much cheaper than resampling sentences.
type ratio struct{ part, whole int }

func pooledRatio(ratios []ratio) float64 {
	var total ratio
	for _, r := range ratios {
		total = ratio{total.part + r.part, total.whole + r.whole}
	}
	return metrics.Share(total.part, total.whole)
}

// tally sums a function of sentences over each abstract.
func tally(abstracts []abstract, of func(sentence) ratio) []ratio {
	ratios := make([]ratio, len(abstracts))
	for i, a := range abstracts {
		for _, s := range a.sentences {
			r := of(s)
			ratios[i] = ratio{ratios[i].part + r.part, ratios[i].whole + r.whole}
		}
	}
	return ratios
}

func (o Options) estimate(ratios []ratio) metrics.Estimate {
	return metrics.Bootstrap(ratios, o.Resamples, o.Seed, pooledRatio)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func accuracy(s sentence) ratio         { return ratio{oneIf(s.right()), 1} }
func positionAccuracy(s sentence) ratio { return ratio{oneIf(s.byPosition == s.truth), 1} }

func classify(abstracts []abstract, zones []string, o Options) Classification {
	sentences := sentencesOf(abstracts)
	confusion := metrics.NewConfusion(slices.DeleteFunc(slices.Clone(zones), func(zone string) bool {
		return !slices.ContainsFunc(sentences, func(s sentence) bool { return s.truth == zone || s.predicted == zone })
	})...)
	for _, s := range sentences {
		confusion.Add(s.truth, s.predicted)
	}
	c := Classification{
		Accuracy: o.estimate(tally(abstracts, accuracy)), PositionAccuracy: o.estimate(tally(abstracts, positionAccuracy)),
		Macro: confusion.Macro(), Kappa: confusion.Kappa(), Confusion: confusion,
	}
	for i, label := range confusion.Labels {
		f := o.estimate(tally(abstracts, func(s sentence) ratio {
			return ratio{2 * oneIf(s.truth == label && s.right()), oneIf(s.truth == label) + oneIf(s.predicted == label)}
		}))
		scores := confusion.Class(i)
		c.Labels = append(c.Labels, LabelScores{label, confusion.Support(i), scores.Precision, scores.Recall, f})
	}
	return c
}

func cluster(abstracts []abstract, o Options) Clustering {
	var truths, zones []string
	var bins []int
	collect := func(abstracts []abstract) {
		truths, zones, bins = truths[:0], zones[:0], bins[:0]
		for _, a := range abstracts {
			for _, s := range a.sentences {
				truths, zones, bins = append(truths, s.truth), append(zones, s.zone), append(bins, s.bin)
			}
		}
	}
	ari := metrics.Bootstrap(abstracts, o.Resamples, o.Seed, func(drawn []abstract) float64 {
		collect(drawn)
		return metrics.ARI(truths, zones)
	})
	collect(abstracts)
	return Clustering{ari, metrics.AMI(truths, zones), metrics.ARI(truths, bins), metrics.AMI(truths, bins)}
}

func pool(sets [][]abstract, zones []string, o Options) *Overall {
	var byModel, byPosition [][]ratio
	for _, abstracts := range sets {
		byModel, byPosition = append(byModel, tally(abstracts, accuracy)), append(byPosition, tally(abstracts, positionAccuracy))
	}
	mean := func(sets [][]ratio) float64 {
		total := 0.0
		for _, ratios := range sets {
			total += pooledRatio(ratios) / float64(len(sets))
		}
		return total
	}
	all := slices.Concat(sets...)
	return &Overall{
		MeanAccuracy:         metrics.StratifiedBootstrap(byModel, o.Resamples, o.Seed, mean),
		MeanPositionAccuracy: mean(byPosition),
		Pooled:               classify(all, zones, o),
		Calibration:          calibrate(all, o),
		Doubt:                assessDoubt(all),
	}
}
