package experiment

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/metrics"
	"untopic/engine/table"
)

// rowOrder lists the models of table 1.
var rowOrder = []Model{Full, Mult, NoTopics, KMeans, PositionStart}

// titles holds the printed names of models, classifiers and feature sets.
var titles = map[string]string{
	string(Full): "Boilerplate-LDA", string(Mult): "MULT", string(NoTopics): "NOTOPICS",
	string(KMeans): "k-means", string(PositionStart): "Position start",
	string(Logistic): "LR", string(CRF): "CRF", string(Network): "Network",
	"baseline": "baseline", "boilerplate-lda": "+Boilerplate-LDA", "word-vectors": "word vectors",
	"lda-bag-50": "+LDA-BAG (50)", "lda-bag-100": "+LDA-BAG (100)",
	"lda-max-50": "+LDA-MAX (50)", "lda-max-100": "+LDA-MAX (100)",
}

const paperNote = " In brackets are the paper's figures, which come from another corpus and another test set."

// Tables lays the results out for people, with the paper's figures beside them
// if asked.
func (r *Results) Tables(withPaper bool) []*table.Table {
	var tables []*table.Table
	for _, c := range r.Clustering {
		tables = append(tables, c.table(r.Data, withPaper))
	}
	if len(r.Supervised) > 0 {
		tables = append(tables, r.supervisedTable(withPaper))
	}
	return tables
}

func (c Clustering) table(data Summary, withPaper bool) *table.Table {
	var zones []int
	for _, cell := range c.Cells {
		zones = append(zones, cell.Zones)
	}
	slices.Sort(zones)
	zones = slices.Compact(zones)

	header := []string{"Model", "Topics"}
	for _, z := range zones {
		header = append(header, fmt.Sprintf("ARI, %d zones", z), "AMI")
	}
	t := table.New(fmt.Sprintf("Table 1: zones as clusters, on %d abstracts at %d sweeps", c.Abstracts, c.Sweeps), append(header, "Runs")...)
	for rest := c.Cells; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Model == rest[0].Model && rest[n].Topics == rest[0].Topics {
			n++
		}
		t.Add(clusteringRow(rest[:n], zones, withPaper)...)
		rest = rest[n:]
	}
	t.Add(append([]string{"Position bins, no model", ""}, figures("%.2f", false, nil, data.Position.ARI, data.Position.AMI)...)...)
	t.Note = fmt.Sprintf("Means over runs, scored on %d sentences of %d labelled abstracts. The position bins are five, whatever the column.", data.Sentences, data.Labelled)
	if withPaper {
		t.Note += paperNote
	}
	return t
}

// clusteringRow lays out cells that differ only in their zones.
func clusteringRow(cells []CellResult, zones []int, withPaper bool) []string {
	row := []string{titles[string(cells[0].Model)], strconv.Itoa(cells[0].Topics)}
	var runs []string
	for _, z := range zones {
		i := slices.IndexFunc(cells, func(cell CellResult) bool { return cell.Zones == z })
		if i < 0 {
			row, runs = append(row, "–", "–"), append(runs, "0")
			continue
		}
		row = append(row, figures("%.2f", withPaper, paperTable1[cells[i].Cell], cells[i].ARI, cells[i].AMI)...)
		runs = append(runs, strconv.Itoa(len(cells[i].Runs)))
	}
	if len(slices.Compact(slices.Clone(runs))) == 1 {
		runs = runs[:1]
	}
	return append(row, strings.Join(runs, ", "))
}

func (r *Results) supervisedTable(withPaper bool) *table.Table {
	t := table.New("Table 2: supervised zoning", "System", "Accuracy", "Precision", "Recall", "F", "p, t-test", "p, Wilcoxon", "Chains × abstracts × sweeps")
	for _, row := range r.Supervised {
		cells := []string{titles[string(row.Classifier)] + ", " + titles[row.Features]}
		paper := paperTable2[System{Classifier: row.Classifier, Features: row.Features}]
		cells = append(cells, figures("%.3f", withPaper, paper, row.Accuracy, row.Macro.Precision, row.Macro.Recall, row.Macro.F)...)
		if cells = append(cells, significance(row.PairedT), significance(row.Wilcoxon)); row.Chains > 0 {
			cells = append(cells, fmt.Sprintf("%d × %d × %d", row.Chains, row.Abstracts, row.Sweeps))
		}
		t.Add(cells...)
	}
	t.Note = fmt.Sprintf("Cross-validation in %d folds of %d abstracts. Precision, recall and F are macro-averaged. "+
		"The two-tailed tests pair each fold's accuracy with that of the same classifier's baseline, and the network's with the CRF's.", r.Data.Folds, r.Data.Labelled)
	if withPaper {
		t.Note += paperNote
	}
	return t
}

// figures formats our figures, each followed by the paper's if that is wanted
// and there is one.
func figures(format string, withPaper bool, paper []float64, ours ...float64) []string {
	cells := make([]string, len(ours))
	for i, x := range ours {
		if cells[i] = fmt.Sprintf(format, x); withPaper && paper != nil {
			cells[i] += fmt.Sprintf(" (%.2f)", paper[i])
		}
	}
	return cells
}

func significance(test *metrics.Test) string {
	switch {
	case test == nil:
		return ""
	case test.P < 0.001:
		return "under 0.001"
	}
	return fmt.Sprintf("%.3f", test.P)
}
