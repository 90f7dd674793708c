package experiment

import (
	"errors"
	"slices"

	"untopic/engine/sampler"
)

// The cell that did best in the paper. It is run at full size, and gives table
// 2 its zones.
const bestZones, bestTopics = 10, 100

// A Scale is the size of a run.
type Scale struct {
	// Abstracts counts the labelled abstracts and those drawn from the corpus.
	// In a plan, 0 means all.
	Abstracts int `json:"abstracts"`
	Sweeps    int `json:"sweeps"`
}

// A Plan says which runs to make.
type Plan struct {
	// Clustering asks for table 1, and Supervised for table 2.
	Clustering, Supervised bool
	// Zones and Topics span the grid of table 1.
	Zones, Topics []int
	// Grid is the scale of the grid. Full is that of each variant's 10 × 100
	// cell, and of the chains of table 2.
	Grid, Full Scale
	// LDASweeps replaces Full's sweeps for the plain LDA chains of table 2.
	LDASweeps int
	// Seeds is the number of runs in a cell, and of chains in a feature set.
	Seeds int
	// Folds is the number of folds of table 2.
	Folds int
}

// Check reports whether the plan's numbers are within their limits.
func (p Plan) Check() error {
	switch {
	case p.Seeds < 1 || p.Seeds > 100:
		return errors.New("the number of seeds must be from 1 to 100")
	case p.Folds < 2:
		return errors.New("cross-validation needs at least 2 folds")
	case p.Grid.Sweeps < 1 || p.Full.Sweeps < 1 || p.LDASweeps < 1:
		return errors.New("a chain needs at least 1 sweep")
	case p.Grid.Abstracts < 0 || p.Full.Abstracts < 0:
		return errors.New("the number of abstracts must be positive, or 0 for all")
	case len(p.Zones) == 0 || len(p.Topics) == 0:
		return errors.New("the grid needs at least one number of zones and one of topics")
	}
	if err := (sampler.Config{Zones: slices.Min(p.Zones), Topics: slices.Min(p.Topics)}).Check(); err != nil {
		return err
	}
	return sampler.Config{Zones: slices.Max(p.Zones), Topics: slices.Max(p.Topics)}.Check()
}

// jobs lists the plan's runs, some more than once. Table 2 comes first, as it
// needs all of its chains. Table 1 then goes seed by seed, so that an experiment
// which is cut short has whole tables, of fewer runs a cell.
func (e *Experiment) jobs(d *data) []job {
	grid, full := d.limit(e.Grid), d.limit(e.Full)
	var jobs []job
	if e.Supervised {
		jobs = e.supervisedJobs(d, full)
	}
	for seed := 1; e.Clustering && seed <= e.Seeds; seed++ {
		add := func(scale Scale, cells ...Cell) {
			for _, cell := range cells {
				jobs = append(jobs, e.clusteringJob(d, Setting{cell, scale, seed}))
			}
		}
		add(full, Cell{Full, bestZones, bestTopics}, Cell{Mult, bestZones, bestTopics}, Cell{NoTopics, bestZones, 0})
		for _, zones := range e.Zones {
			for _, topics := range e.Topics {
				add(grid, Cell{Full, zones, topics}, Cell{Mult, zones, topics})
			}
			add(grid, Cell{NoTopics, zones, 0}, Cell{PositionStart, zones, slices.Max(e.Topics)})
			add(Scale{Abstracts: grid.Abstracts}, Cell{KMeans, zones, 0})
		}
	}
	return jobs
}
