package evaluate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/article/classify"
	"untopic/engine/article/model"
	"untopic/engine/article/represent"
	"untopic/engine/metrics"
	"untopic/engine/table"
)

const majority model.Classifier = "majority"

// A Report holds the results of an evaluation, the majority class's first.
type Report struct {
	Corpus   string               `json:"corpus"`
	Grid     classify.Grid        `json:"grid,omitzero"`
	Elements []represent.Selector `json:"elements,omitempty"`
	Folds    int                  `json:"crf_folds,omitempty"`
	Results  []Result             `json:"results"`
}

// A Result scores one classifier over the segments of all articles together.
type Result struct {
	Classifier     model.Classifier `json:"classifier"`
	Representation string           `json:"representation,omitempty"`
	Decoder        string           `json:"decoder,omitempty"`
	Accuracy       float64          `json:"accuracy"`
	MacroF         float64          `json:"macro_f"`
	// Kappa has a 95% interval from resampling the articles.
	Kappa     metrics.Estimate   `json:"kappa"`
	Confusion *metrics.Confusion `json:"confusion"`
	// Settings holds the K and E that were chosen for each article.
	Settings []classify.Setting `json:"settings,omitempty"`
	Articles []ArticleResult    `json:"articles"`
}

// An ArticleResult is one article's part of a confusion matrix.
type ArticleResult struct {
	Name   string  `json:"name"`
	Counts [][]int `json:"counts"`
}

// Tables lays the report out for reading: each classifier at its best, all
// results of the paper's classifiers, and the labels of the best one.
func (r *Report) Tables() []*table.Table {
	summary := table.New("Each classifier at its best, on "+r.Corpus, "Classifier", "Accuracy", "Macro-F", "Kappa", "95% interval")
	tables := []*table.Table{summary}
	for _, classifier := range []model.Classifier{majority, model.KNN, model.Rocchio, model.CRF} {
		results := slices.DeleteFunc(slices.Clone(r.Results), func(result Result) bool { return result.Classifier != classifier })
		if len(results) == 0 {
			continue
		}
		top := best(results)
		summary.Add(top.name(), percent(top.Accuracy), percent(top.MacroF), kappa(top.Kappa.Value), kappa(top.Kappa.Low)+" to "+kappa(top.Kappa.High))
		if len(results) > 1 {
			tables = append(tables, byRepresentation(results))
		}
	}
	if r.Folds > 0 {
		summary.Note = fmt.Sprintf("The CRF is scored by %d folds of articles, and the others by leaving one article out.", r.Folds)
	}
	return append(tables, best(r.Results).byLabel())
}

func best(results []Result) Result {
	return slices.MaxFunc(results, func(a, b Result) int { return cmp.Compare(a.Kappa.Value, b.Kappa.Value) })
}

func (r Result) name() string {
	if r.Representation == "" {
		return r.classifierName()
	}
	return fmt.Sprintf("%s (%s, %s)", r.classifierName(), r.Representation, r.Decoder)
}

func (r Result) classifierName() string {
	return map[model.Classifier]string{majority: "Majority class", model.KNN: "KNN", model.Rocchio: "Rocchio", model.CRF: "CRF"}[r.Classifier]
}

// byRepresentation takes one classifier's results, which come a decoder at a time.
func byRepresentation(results []Result) *table.Table {
	t := table.New(results[0].classifierName()+": accuracy / macro-F / kappa", "Representation", "Alone", "Bigram", "Viterbi")
	tuned := results[0].Settings != nil
	if tuned {
		t.Rows[0] = append(t.Rows[0], "K, E")
		t.Note = "K and E are chosen inside each training fold. The last column has the commonest choice for each decoder."
	}
	for row := range slices.Chunk(results, int(classify.Decoders)) {
		cells := []string{row[0].Representation}
		var settings []string
		for _, r := range row {
			cells = append(cells, percent(r.Accuracy)+" / "+percent(r.MacroF)+" / "+kappa(r.Kappa.Value))
			s := commonest(r.Settings)
			settings = append(settings, fmt.Sprintf("%d, %g", s.K, s.E))
		}
		if tuned {
			cells = append(cells, strings.Join(settings, "; "))
		}
		t.Add(cells...)
	}
	return t
}

func commonest(settings []classify.Setting) (top classify.Setting) {
	counts := map[classify.Setting]int{}
	for _, s := range settings {
		if counts[s]++; counts[s] > counts[top] {
			top = s
		}
	}
	return top
}

func (r Result) byLabel() *table.Table {
	t := table.New("Labels of "+r.name(), "Label", "Segments", "Precision", "Recall", "F")
	for i, label := range r.Confusion.Labels {
		s := r.Confusion.Class(i)
		t.Add(label, strconv.Itoa(r.Confusion.Support(i)), percent(s.Precision), percent(s.Recall), percent(s.F))
	}
	return t
}

func percent(share float64) string { return fmt.Sprintf("%.1f", 100*share) }

func kappa(k float64) string { return strings.Replace(fmt.Sprintf("%.3f", k), "-0.000", "0.000", 1) }
