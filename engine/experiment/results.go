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
	// Supervised has a table 2 for each scale of the chains, smallest first.
	Supervised []Supervised `json:"supervised"`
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

// Supervised is table 2, with the chains of one scale.
type Supervised struct {
	Scale
	// Chains is the number of chains behind each feature set: the largest for
	// which the table is whole, or else for which it is most nearly so.
	Chains int   `json:"chains"`
	Rows   []Row `json:"rows"`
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
	r := &Results{Clustering: []Clustering{}, Supervised: []Supervised{}}
	if err := folder(dir).read(summaryName, &r.Data); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no experiment: give the folder that it ran in", dir)
	} else if err != nil {
		return nil, err
	}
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
	bySystem := map[System]Validation{}
	var tables []Supervised
	for _, v := range validations {
		bySystem[v.System] = v
		if v.Chains > 0 {
			tables = append(tables, Supervised{Scale: v.Scale, Chains: v.Chains})
		}
	}
	if len(tables) == 0 && len(validations) > 0 {
		tables = []Supervised{{}}
	}
	for i := range tables {
		tables[i].fill(bySystem)
	}
	slices.SortFunc(tables, func(a, b Supervised) int {
		return cmp.Or(compareScales(a.Scale, b.Scale), cmp.Compare(len(b.Rows), len(a.Rows)), cmp.Compare(b.Chains, a.Chains))
	})
	r.Supervised = append(r.Supervised, slices.CompactFunc(tables, func(a, b Supervised) bool { return a.Scale == b.Scale })...)
}

// fill adds the rows that have been run.
func (t *Supervised) fill(validations map[System]Validation) {
	add := func(system System, against Classifier) {
		v, ok := validations[system]
		if !ok {
			return
		}
		row := Row{Validation: v}
		if baseline, ok := validations[featureSets[0].system(against, Scale{}, 0)]; ok && baseline.System != system {
			row.PairedT = new(metrics.PairedT(v.FoldAccuracies, baseline.FoldAccuracies))
			row.Wilcoxon = new(metrics.Wilcoxon(v.FoldAccuracies, baseline.FoldAccuracies))
		}
		t.Rows = append(t.Rows, row)
	}
	for _, classifier := range []Classifier{Logistic, CRF} {
		for _, set := range featureSets {
			add(set.system(classifier, t.Scale, t.Chains), classifier)
		}
	}
	add(networkSystem, CRF)
}
