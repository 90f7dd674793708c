package evaluation

import (
	"fmt"
	"strconv"

	"untopic/engine/metrics"
	"untopic/engine/table"
)

// Tables lays the report out for people. The scores of each zone and the
// confusion matrix pool the sets; with eachSet, each set's own follow.
func (r *Report) Tables(eachSet bool) []*table.Table {
	if r.Overall == nil {
		return []*table.Table{r.clusteringTable()}
	}
	tables := []*table.Table{r.accuracyTable()}
	of := ""
	if len(r.Sets) > 1 {
		of = ", sets pooled"
	}
	pooled := r.Overall.Pooled
	tables = append(tables, pooled.zoneTable(of), pooled.confusionTable(of), r.Overall.Calibration.table(of), r.Overall.Doubt.table(of))
	if t := r.presenceTable(); len(t.Rows) > 1 {
		tables = append(tables, t)
	}
	if eachSet && len(r.Sets) > 1 {
		for _, s := range r.Sets {
			tables = append(tables, s.Classification.zoneTable(", "+s.Name), s.Classification.confusionTable(", "+s.Name))
		}
	}
	return tables
}

func (r *Report) method() string {
	note := fmt.Sprintf("Model %s. In brackets are 95%% intervals, from %d resamples of the abstracts.", r.Model, r.Options.Resamples)
	if r.Options.IgnoreHeadings {
		note += " Printed headings were ignored."
	}
	if r.Options.Shuffle {
		note += " Each abstract's sentences were shuffled."
	}
	return note
}

func (r *Report) clusteringTable() *table.Table {
	t := table.New("Induced zones as clusters", "Set", "Abstracts", "Sentences", "ARI", "AMI", "Position ARI", "Position AMI")
	for _, s := range r.Sets {
		c := s.Clustering
		t.Add(s.Name, strconv.Itoa(s.Abstracts), strconv.Itoa(s.Sentences), interval(c.ARI, decimal), decimal(c.AMI), decimal(c.PositionARI), decimal(c.PositionAMI))
	}
	t.Note = r.method() + " Position takes the fifths of each abstract as clusters, with no model."
	return t
}

func (r *Report) accuracyTable() *table.Table {
	t := table.New("Accuracy, in per cent of sentences", "Set", "Abstracts", "Sentences", "Accuracy", "Position only", "Macro F", "Kappa")
	for _, s := range r.Sets {
		c := s.Classification
		t.Add(s.Name, strconv.Itoa(s.Abstracts), strconv.Itoa(s.Sentences),
			interval(c.Accuracy, percent), interval(c.PositionAccuracy, percent), percent(c.Macro.F), decimal(c.Kappa))
	}
	if len(r.Sets) > 1 {
		t.Add("mean of sets", "", "", interval(r.Overall.MeanAccuracy, percent), percent(r.Overall.MeanPositionAccuracy))
	}
	t.Note = r.method() + " Position only gives each fifth of an abstract its commonest label in the set's other abstracts."
	return t
}

func (c *Classification) zoneTable(of string) *table.Table {
	t := table.New("Each zone"+of, "Label", "Sentences", "Precision", "Recall", "F")
	for _, l := range c.Labels {
		t.Add(l.Label, strconv.Itoa(l.Sentences), percent(l.Precision), percent(l.Recall), interval(l.F, percent))
	}
	return t
}

func (c *Classification) confusionTable(of string) *table.Table {
	t := table.New("Confusion matrix"+of, append([]string{"Label ↓, predicted →"}, c.Confusion.Labels...)...)
	for i, label := range c.Confusion.Labels {
		if c.Confusion.Support(i) == 0 {
			continue
		}
		row := []string{label}
		for _, n := range c.Confusion.Counts[i] {
			row = append(row, strconv.Itoa(n))
		}
		t.Add(row...)
	}
	return t
}

func (c Calibration) table(of string) *table.Table {
	t := table.New("Calibration"+of, "Probability", "Sentences", "Mean probability", "Accuracy")
	for _, bin := range c.Bins {
		if bin.Count > 0 {
			t.Add(fmt.Sprintf("%.1f–%.1f", bin.Low, bin.High), strconv.Itoa(bin.Count), percent(bin.Confidence), percent(bin.Accuracy))
		}
	}
	t.Note = "Expected calibration error: " + interval(c.Error, decimal) + "."
	return t
}

func (d Doubt) table(of string) *table.Table {
	t := table.New("Doubt"+of, "Shown as", "Sentences", "Share", "Accuracy", "First or second right")
	total := d.Confident + d.Doubtful
	t.Add("confident", strconv.Itoa(d.Confident), percent(metrics.Share(d.Confident, total)), percent(d.ConfidentAccuracy))
	if d.Doubtful > 0 {
		t.Add("doubtful", strconv.Itoa(d.Doubtful), percent(metrics.Share(d.Doubtful, total)), percent(d.DoubtfulAccuracy), percent(d.EitherRight))
	}
	t.Note = fmt.Sprintf("The doubtful sentences hold %s%% of the errors. The probability tells right from wrong with an AUROC of %s.",
		percent(d.ErrorsFlagged), decimal(d.AUROC))
	return t
}

func (r *Report) presenceTable() *table.Table {
	t := table.New("Presence of zones", "Set", "Against", "Found", "Unsure", "Not found", "Not found is wrong, %")
	for _, s := range r.Sets {
		if p := s.Presence; p != nil {
			wrong := "–"
			if p.NotFound != (Outcomes{}) {
				wrong = interval(p.NotFoundWrong, percent)
			}
			t.Add(s.Name, p.Against, p.Found.cell(), p.Unsure.cell(), p.NotFound.cell(), wrong)
		}
	}
	t.Note = `Each zone of each abstract is judged once. "3 of 40" means that the labels show the zone in 3 of the 40 cases so judged.`
	return t
}

func (o Outcomes) cell() string { return fmt.Sprintf("%d of %d", o.Present, o.Present+o.Absent) }

func percent(share float64) string { return fmt.Sprintf("%.1f", 100*share) }
func decimal(x float64) string     { return fmt.Sprintf("%.3f", x) }

func interval(e metrics.Estimate, format func(float64) string) string {
	return fmt.Sprintf("%s (%s to %s)", format(e.Value), format(e.Low), format(e.High))
}
