package agreement

import (
	"fmt"
	"strconv"
	"strings"

	"untopic/engine/table"
)

// Tables lays the report out for reading.
func (r *Report) Tables() []*table.Table {
	summary := table.New("Agreement", "Annotators", "Items", "Observed", "Kappa", "SE", "Stuart-Maxwell χ²", "df", "p")
	tables := []*table.Table{summary}
	for _, p := range r.Pairs {
		summary.Add(p.name(), strconv.Itoa(p.Items), fmt.Sprintf("%.1f%%", 100*p.Observed), fmt.Sprintf("%.3f", p.Kappa),
			fmt.Sprintf("%.3f", p.KappaError), statistic(p.StuartMaxwell.Chi2), strconv.Itoa(p.StuartMaxwell.DF), probability(p.StuartMaxwell.P))
		tables = append(tables, p.counts(), p.bias(), p.fits(), p.confusions())
	}
	notes := r.Notes
	if len(r.Annotators) > 2 {
		notes = append([]string{fmt.Sprintf("Mean kappa %.3f, Fleiss's kappa %.3f.", r.MeanKappa, r.FleissKappa)}, notes...)
	}
	summary.Note = strings.Join(notes, " ")
	return tables
}

func (p Pair) name() string { return p.First + " and " + p.Second }

func (p Pair) counts() *table.Table {
	t := table.New("Labels of "+p.First+" (rows) and "+p.Second+" (columns)", append([]string{""}, p.Table.Labels...)...)
	for i, row := range p.Table.Counts {
		cells := []string{p.Table.Labels[i]}
		for _, n := range row {
			cells = append(cells, strconv.Itoa(n))
		}
		t.Add(cells...)
	}
	return t
}

func (p Pair) bias() *table.Table {
	t := table.New("McNemar tests of "+p.name(), "Label", "Both", "Only "+p.First, "Only "+p.Second, "χ²", "Exact p", "Holm p")
	for _, m := range p.McNemar {
		t.Add(m.Label, strconv.Itoa(m.Both), strconv.Itoa(m.OnlyFirst), strconv.Itoa(m.OnlySecond), statistic(m.Chi2), probability(m.P), probability(m.PHolm))
	}
	return t
}

func (p Pair) fits() *table.Table {
	t := table.New("Log-linear models of "+p.name(), "Model", "df", "χ²", "p", "G²", "p")
	for _, f := range p.LogLinear {
		t.Add(f.Model, strconv.Itoa(f.DF), statistic(f.Chi2), probability(f.P), statistic(f.G2), probability(f.PG2))
	}
	return t
}

func (p Pair) confusions() *table.Table {
	t := table.New("Confusions of "+p.name(), "Beyond", p.First, p.Second, "Items", "Expected", "Residual")
	for _, f := range p.LogLinear {
		for _, c := range f.Confusions {
			t.Add(f.Model, c.First, c.Second, strconv.Itoa(c.Count), fmt.Sprintf("%.1f", c.Expected), statistic(c.Residual))
		}
	}
	if len(t.Rows) == 1 {
		t.Note = "No pair of labels is confused notably more often than the models expect."
	}
	return t
}

func statistic(x float64) string { return fmt.Sprintf("%.2f", x) }

func probability(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return fmt.Sprintf("%.3f", p)
}
