package experiment

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"untopic/engine/corpus"
	"untopic/engine/labelled"
	"untopic/engine/linear"
	"untopic/engine/metrics"
	"untopic/engine/table"
)

// madeUp returns abstracts whose sentences give their labels away.
func madeUp(n int) []labelled.Abstract {
	subjects := strings.Fields("peat moss quartz basalt herons otters comets quasars")
	abstracts := make([]labelled.Abstract, n)
	for i := range abstracts {
		s := subjects[i%len(subjects)]
		abstracts[i] = labelled.Abstract{
			Sentences: []string{"Little remains known about " + s + ".", "Samples came from " + s + " surveys using probes.", "Levels rose significantly among " + s + "."},
			Labels:    []string{"background", "method", "result"},
		}
	}
	return abstracts
}

func small(t *testing.T) *Experiment {
	t.Helper()
	e := &Experiment{Labelled: madeUp(12), Dir: t.TempDir(), Workers: 1}
	e.Plan = Plan{Clustering: true, Zones: []int{3}, Topics: []int{2, 4}, Grid: Scale{30, 15}, Full: Scale{Sweeps: 20}, LDASweeps: 10, Seeds: 2, Folds: 2}
	for _, a := range madeUp(30) {
		e.Corpus = append(e.Corpus, corpus.Source{Text: strings.Join(a.Sentences, " ")})
	}
	return e
}

func results(t *testing.T, e *Experiment) *Results {
	t.Helper()
	if err := e.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	r, err := Load(e.Dir)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestBothTables(t *testing.T) {
	e := small(t)
	e.Supervised, e.Workers = true, 3
	r := results(t, e)
	if len(r.Clustering) != 2 || len(r.Clustering[0].Cells) != 7 || len(r.Clustering[1].Cells) != 3 || r.Clustering[1].Abstracts != 42 {
		t.Fatalf("table 1: %+v", r.Clustering)
	}
	for _, cell := range r.Clustering[0].Cells {
		if len(cell.Runs) != 2 || math.Abs(cell.ARI-(cell.Runs[0].ARI+cell.Runs[1].ARI)/2) > 1e-12 {
			t.Errorf("cell %+v is not the mean of two runs", cell)
		}
		if cell.Model == PositionStart && cell.ARI < 0.9 {
			t.Errorf("the position start lost zones that position gives away: %+v", cell)
		}
	}
	if len(r.Supervised) != 13 || r.Supervised[1].System != (System{Logistic, "boilerplate-lda", Scale{42, 20}, 2}) || r.Supervised[2].Sweeps != 10 {
		t.Fatalf("table 2: %+v", r.Supervised)
	}
	for _, row := range r.Supervised {
		if row.Accuracy < 0.9 || (row.PairedT == nil) != (row.Features == "baseline") {
			t.Errorf("row %+v", row)
		}
	}
	var printed strings.Builder
	if err := table.WriteText(&printed, r.Tables(true)...); err != nil || !strings.Contains(printed.String(), "1.000 (0.85)") {
		t.Errorf("%v: no CRF beside the paper's in\n%s", err, &printed)
	}
}

// impatient is a context that is cancelled once it has been asked so often.
type impatient struct {
	context.Context
	left int
}

func (c *impatient) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestResumesToTheSameResults(t *testing.T) {
	whole, broken := small(t), small(t)
	whole.Workers = 2
	setting := Setting{Cell{Full, 3, 2}, broken.Grid, 1}
	if _, err := broken.sample(&impatient{t.Context(), 12}, newData(broken.Corpus, broken.Labelled), setting); !errors.Is(err, context.Canceled) {
		t.Fatalf("the chain was not interrupted: %v", err)
	}
	var log []string
	broken.Seeds, broken.Log = 1, func(message string) { log = append(log, message) }
	results(t, broken)
	if !slices.Contains(log, setting.name()+" resumes after sweep 12") {
		t.Errorf("the checkpoint went unused: %q", log)
	}
	broken.Seeds, log = 2, nil
	if got, want := results(t, broken), results(t, whole); !reflect.DeepEqual(got, want) {
		t.Errorf("in parts\n%+v, in one go\n%+v", got, want)
	}
	if slices.ContainsFunc(log, func(message string) bool { return strings.HasSuffix(message, "seed1") }) {
		t.Errorf("finished runs were made again: %q", log)
	}
	if left, _ := filepath.Glob(filepath.Join(broken.Dir, "*.checkpoint")); left != nil {
		t.Errorf("checkpoints were left: %q", left)
	}
}

func TestRefusals(t *testing.T) {
	for want, spoil := range map[string]func(*Experiment){
		"other abstracts, labels or folds": func(e *Experiment) { e.Labelled[0].Labels[0] = "method" },
		"too few for 20 folds":             func(e *Experiment) { e.Supervised, e.Folds = true, 20 },
		"cannot hold the 12":               func(e *Experiment) { e.Grid.Abstracts = 5 },
		"cannot train 0 topics":            func(e *Experiment) { e.Topics = []int{5, 0} },
		"is of version 2":                  func(e *Experiment) { _ = folder(e.Dir).write(summaryName, Summary{Version: 2}) },
		"is damaged":                       func(e *Experiment) { _ = os.WriteFile(folder(e.Dir).path(summaryName), []byte("{"), 0o600) },
	} {
		e := small(t)
		if err := folder(e.Dir).claim(newData(e.Corpus, e.Labelled).summary(e.Folds)); err != nil {
			t.Fatal(err)
		}
		spoil(e)
		if err := e.Run(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEachAbstractIsHeldOutOnce(t *testing.T) {
	var heldOut []int
	numbers := []int{0, 1, 2, 3, 4, 5, 6}
	v, err := crossValidate(System{}, madeUp(7), numbers, 3, func(training []int) (func(int) []int, error) {
		return func(i int) []int {
			if heldOut = append(heldOut, i); slices.Contains(training, i) || len(training) < 4 {
				t.Errorf("abstract %d was scored after training on %v", i, training)
			}
			return []int{0, 1, 1}
		}, nil
	})
	if slices.Sort(heldOut); err != nil || !slices.Equal(heldOut, numbers) || v.Accuracy != 2.0/3 {
		t.Errorf("held out %v, with %+v and %v", heldOut, v, err)
	}
}

func TestCommonestTopic(t *testing.T) {
	seen := map[string]bool{}
	for seed := range 20 {
		run := &unsupervisedRun{Setting: Setting{Seed: seed}, WordTopics: [][]int{{4, 7, 1, 7, 4}, {}}}
		seen[fmt.Sprint(commonestTopic(run, 0), commonestTopic(run, 1))] = true
	}
	if want := map[string]bool{"[4] []": true, "[7] []": true}; !reflect.DeepEqual(seen, want) {
		t.Errorf("topics %v, want %v", seen, want)
	}
}

func TestKMeans(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var points []linear.Vector
	var groups []int
	for i := range 90 {
		points, groups = append(points, linear.Vector{{ID: int32(i % 3), Value: 20}, {ID: 3, Value: random.Float32()}}), append(groups, i%3)
	}
	if clusters, err := kMeans(t.Context(), points, 4, 3, random); err != nil || metrics.ARI(groups, clusters) != 1 {
		t.Errorf("three far groups became %v, with %v", clusters, err)
	}
	// On a line, the only stable split of these is {0, 1, 2, 3} and {9, 10, 11}.
	points = nil
	for _, x := range []float32{0, 1, 2, 3, 9, 10, 11} {
		points = append(points, linear.Vector{{Value: x}})
	}
	for range 100 {
		if clusters, _ := kMeans(t.Context(), points, 1, 2, random); metrics.ARI([]int{0, 0, 0, 0, 1, 1, 1}, clusters) != 1 {
			t.Fatalf("stopped at %v", clusters)
		}
	}
	if clusters, err := kMeans(t.Context(), points[:2], 1, 5, random); err != nil || clusters[0] == clusters[1] {
		t.Errorf("two points in five clusters became %v, with %v", clusters, err)
	}
}
