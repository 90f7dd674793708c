package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"untopic/engine/metrics"
)

// Results gathers the finished runs of a folder.
type Results struct {
	Data Summary `json:"data"`
	// Clustering has a table 1 for each scale that was run, smallest first.
	Clustering []Clustering `json:"clustering"`
	// Supervised holds the rows of table 2.
	Supervised []Row `json:"supervised"`
}

// Clustering is table 1 at one scale.
type Clustering struct {
	Scale
	Cells []CellResult `json:"cells"`
}

// A CellResult is the mean over a cell's runs, and the runs in order of seed.
type CellResult struct {
	Cell
	Agreement
	Runs []Agreement `json:"runs"`
}

// A Row is a system's scores, and the tests of its folds' accuracies against
// those of its classifier's baseline. The network is tested against the CRF's.
type Row struct {
	Validation
	PairedT  *metrics.Test `json:"paired_t,omitempty"`
	Wilcoxon *metrics.Test `json:"wilcoxon,omitempty"`
}

// Load reads the results of an experiment, which may still be running.
func Load(dir string) (*Results, error) {
	summary, err := folder(dir).summary()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no experiment: give the folder that it ran in", dir)
	} else if err != nil {
		return nil, err
	}
	r := &Results{Data: summary, Clustering: []Clustering{}, Supervised: []Row{}}
	runs, err := readAll[unsupervisedRun](folder(dir), unsupervisedPrefix)
	if err != nil {
		return nil, err
	}
	validations, err := readAll[Validation](folder(dir), supervisedPrefix)
	if err != nil {
		return nil, err
	}
	for _, v := range validations {
		if len(v.FoldAccuracies) != r.Data.Folds {
			return nil, fmt.Errorf("%s has %d folds, not %d: delete it, and the next run will remake it", folder(dir).path(v.name()), len(v.FoldAccuracies), r.Data.Folds)
		}
	}
	r.gatherClustering(runs)
	r.gatherSupervised(validations)
	return r, nil
}

func compareScales(a, b Scale) int {
	return cmp.Or(cmp.Compare(a.Abstracts, b.Abstracts), cmp.Compare(a.Sweeps, b.Sweeps))
}

func (r *Results) gatherClustering(runs []unsupervisedRun) {
	runs = slices.DeleteFunc(runs, func(run unsupervisedRun) bool { return !slices.Contains(rowOrder, run.Model) })
	slices.SortFunc(runs, func(a, b unsupervisedRun) int {
		return cmp.Or(cmp.Compare(slices.Index(rowOrder, a.Model), slices.Index(rowOrder, b.Model)),
			cmp.Compare(a.Topics, b.Topics), cmp.Compare(a.Zones, b.Zones), cmp.Compare(a.Seed, b.Seed))
	})
	var scales []Scale
	for _, run := range runs {
		if run.Model != KMeans {
			scales = append(scales, run.Scale)
		}
	}
	slices.SortFunc(scales, compareScales)
	for _, scale := range slices.Compact(scales) {
		table := Clustering{Scale: scale}
		for _, run := range runs {
			if run.Scale != scale && (run.Model != KMeans || run.Abstracts != scale.Abstracts) {
				continue
			}
			if n := len(table.Cells); n == 0 || table.Cells[n-1].Cell != run.Cell {
				table.Cells = append(table.Cells, CellResult{Cell: run.Cell})
			}
			cell := &table.Cells[len(table.Cells)-1]
			cell.Runs = append(cell.Runs, run.Agreement)
			cell.ARI += (run.ARI - cell.ARI) / float64(len(cell.Runs))
			cell.AMI += (run.AMI - cell.AMI) / float64(len(cell.Runs))
		}
		r.Clustering = append(r.Clustering, table)
	}
}

func (r *Results) gatherSupervised(validations []Validation) {
	classifierRank := func(v Validation) int { return slices.Index([]Classifier{Logistic, CRF, Network}, v.Classifier) }
	featureRank := func(v Validation) int {
		return slices.IndexFunc(featureSets, func(set featureSet) bool { return set.name == v.Features })
	}
	slices.SortFunc(validations, func(a, b Validation) int {
		return cmp.Or(cmp.Compare(classifierRank(a), classifierRank(b)), cmp.Compare(featureRank(a), featureRank(b)),
			compareScales(a.Scale, b.Scale), cmp.Compare(a.Chains, b.Chains))
	})
	for _, v := range validations {
		row, baseline := Row{Validation: v}, System{Classifier: v.Classifier, Features: featureSets[0].name}
		if v.Classifier == Network {
			baseline.Classifier = CRF
		}
		if i := slices.IndexFunc(validations, func(other Validation) bool { return other.System == baseline }); i >= 0 && v.System != baseline {
			row.PairedT = new(metrics.PairedT(v.FoldAccuracies, validations[i].FoldAccuracies))
			row.Wilcoxon = new(metrics.Wilcoxon(v.FoldAccuracies, validations[i].FoldAccuracies))
		}
		r.Supervised = append(r.Supervised, row)
	}
}
