// Package metrics scores classifications, clusterings and probabilities, and
// tests whether two systems differ. Where conventions vary, it follows
// scikit-learn and SciPy. No function returns NaN, so every result can be
// written as JSON: a ratio of nothing to nothing is 0 unless its doc says
// otherwise.
package metrics

import "slices"

// A Confusion counts how often each true label was given each predicted one.
// The zero value is empty and ready for use.
type Confusion struct {
	Labels []string `json:"labels"`
	// Counts[i][j] counts items whose true label is Labels[i] and whose
	// predicted label is Labels[j].
	Counts [][]int `json:"counts"`
}

// Scores are the precision, recall and F-score of one label, or their means.
type Scores struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F         float64 `json:"f"`
}

// NewConfusion returns an empty matrix whose labels start in the given order.
func NewConfusion(labels ...string) *Confusion {
	c := &Confusion{}
	for _, label := range labels {
		c.index(label)
	}
	return c
}

// index returns the position of a label, which it appends if it is new.
func (c *Confusion) index(label string) int {
	if i := slices.Index(c.Labels, label); i >= 0 {
		return i
	}
	c.Labels = append(c.Labels, label)
	for i := range c.Counts {
		c.Counts[i] = append(c.Counts[i], 0)
	}
	c.Counts = append(c.Counts, make([]int, len(c.Labels)))
	return len(c.Labels) - 1
}

// Add counts one item.
func (c *Confusion) Add(truth, predicted string) {
	i, j := c.index(truth), c.index(predicted)
	c.Counts[i][j]++
}

// Support returns the number of items whose true label is Labels[i].
func (c *Confusion) Support(i int) int { return sum(c.Counts[i]) }

// Predicted returns the number of items that were predicted to be Labels[j].
func (c *Confusion) Predicted(j int) int {
	n := 0
	for _, row := range c.Counts {
		n += row[j]
	}
	return n
}

// Total returns the number of items.
func (c *Confusion) Total() int {
	n := 0
	for i := range c.Counts {
		n += c.Support(i)
	}
	return n
}

// Accuracy returns the share of items whose two labels agree.
func (c *Confusion) Accuracy() float64 {
	right := 0
	for i, row := range c.Counts {
		right += row[i]
	}
	return Share(right, c.Total())
}

// Class returns the scores of Labels[i].
func (c *Confusion) Class(i int) Scores {
	right, support, predicted := c.Counts[i][i], c.Support(i), c.Predicted(i)
	return Scores{Precision: Share(right, predicted), Recall: Share(right, support), F: Share(2*right, support+predicted)}
}

// Macro returns the unweighted means of the scores of all labels that were
// true or predicted at least once.
func (c *Confusion) Macro() Scores {
	var total Scores
	n := 0.0
	for i := range c.Labels {
		if c.Support(i)+c.Predicted(i) > 0 {
			s := c.Class(i)
			total = Scores{total.Precision + s.Precision, total.Recall + s.Recall, total.F + s.F}
			n++
		}
	}
	n = max(n, 1)
	return Scores{total.Precision / n, total.Recall / n, total.F / n}
}

// Kappa returns Cohen's kappa: agreement beyond what the two margins would
// give by chance. It is undefined, and returned as 0, when both sides use one
// and the same label throughout.
func (c *Confusion) Kappa() float64 {
	chance, total := 0.0, c.Total()
	for i := range c.Labels {
		chance += Share(c.Support(i), total) * Share(c.Predicted(i), total)
	}
	if chance == 1 {
		return 0
	}
	return (c.Accuracy() - chance) / (1 - chance)
}

// Share returns part over whole, or 0 if whole is 0.
func Share(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

func sum(counts []int) int {
	n := 0
	for _, count := range counts {
		n += count
	}
	return n
}
