package experiment

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/labelled"
	"untopic/engine/labeller"
	"untopic/engine/linear"
	"untopic/engine/metrics"
	"untopic/engine/network"
	"untopic/engine/wordvec"
)

// A Classifier is one of the supervised models that are compared.
type Classifier string

// The classifiers.
const (
	Logistic Classifier = "lr"
	CRF      Classifier = "crf"
	Network  Classifier = "network"
)

// These are fixed beforehand, and not tuned on any fold.
const (
	// penalty is the weight of the L1 norm: LIBLINEAR's default.
	penalty = 1
	// networkEpochs is more than the labeller's usual number, as a fold has far
	// fewer abstracts.
	networkEpochs     = 20
	vectorDim, passes = 64, 2
)

// A System is a classifier with its features, and the chains behind them. The
// baseline and the network have no chains.
type System struct {
	Classifier Classifier `json:"classifier"`
	Features   string     `json:"features"`
	Scale
	Chains int `json:"chains"`
}

const supervisedPrefix = "supervised-"

func (s System) name() string {
	name := fmt.Sprintf("%s%s-%s", supervisedPrefix, s.Classifier, s.Features)
	if s.Chains > 0 {
		name += fmt.Sprintf("-n%d-s%d-chains%d", s.Abstracts, s.Sweeps, s.Chains)
	}
	return name
}

// system returns the system that a classifier makes of the feature set.
func (set featureSet) system(c Classifier, scale Scale, chains int) System {
	if set.values == nil {
		return System{Classifier: c, Features: set.name}
	}
	return System{c, set.name, scale, chains}
}

var networkSystem = System{Classifier: Network, Features: "word-vectors"}

// A Validation is the outcome of cross-validating one system. Accuracy and Macro
// pool the predictions of all folds.
type Validation struct {
	System
	Accuracy       float64        `json:"accuracy"`
	Macro          metrics.Scores `json:"macro"`
	FoldAccuracies []float64      `json:"fold_accuracies"`
}

// supervisedJobs lists the rows of table 2, each after the chains that it reads.
func (e *Experiment) supervisedJobs(d *data, full Scale) []job {
	var jobs []job
	for _, set := range featureSets {
		scale := full
		if set.cell.Model == LDA {
			scale.Sweeps = e.LDASweeps
		}
		var needs []string
		for seed := 1; set.values != nil && seed <= e.Seeds; seed++ {
			chain := e.clusteringJob(d, Setting{set.cell, scale, seed})
			jobs, needs = append(jobs, chain), append(needs, chain.name)
		}
		for _, classifier := range []Classifier{Logistic, CRF} {
			system := set.system(classifier, scale, e.Seeds)
			jobs = append(jobs, job{system.name(), needs, func(ctx context.Context) (any, error) {
				return e.validateLinear(ctx, d, system, set, needs)
			}})
		}
	}
	return append(jobs, job{name: networkSystem.name(), run: func(ctx context.Context) (any, error) {
		return e.validateNetwork(ctx, d)
	}})
}

func (e *Experiment) validateLinear(ctx context.Context, d *data, system System, set featureSet, needs []string) (*Validation, error) {
	chains := make([]*unsupervisedRun, len(needs))
	for i, name := range needs {
		chains[i] = &unsupervisedRun{}
		if err := folder(e.Dir).read(name, chains[i]); err != nil {
			return nil, err
		}
		if n := len(chains[i].Clusters) + len(chains[i].WordTopics); n != len(d.truth) {
			return nil, fmt.Errorf("%s has %d sentences, not %d: delete it, and the next run will remake it", folder(e.Dir).path(name), n, len(d.truth))
		}
	}
	train, scheme := linear.TrainCRF, labelled.Scheme(d.labelled)
	if system.Classifier == Logistic {
		train = linear.TrainLogistic
	}
	return crossValidate(system, d.labelled, d.sequences(set, chains, scheme), e.Folds, func(training []linear.Sequence) (func(linear.Sequence) []int, error) {
		m := train(training, len(scheme), linear.Config{L1: penalty})
		return func(s linear.Sequence) []int { return m.Predict(s.Items) }, ctx.Err()
	})
}

// validateNetwork learns word vectors from the text of all abstracts, and then
// in each fold a new network, which it scores quantised.
func (e *Experiment) validateNetwork(ctx context.Context, d *data) (*Validation, error) {
	t, scheme := d.tokens(), labelled.Scheme(d.labelled)
	vectors, err := wordvec.Train(ctx, t.Rows(), wordvec.Config{Rows: labeller.RowCount(t.Vocabulary), Dim: vectorDim, Passes: passes, Seed: 1})
	if err != nil {
		return nil, err
	}
	examples := make([]network.Example, len(d.labelled))
	for i, a := range d.labelled {
		examples[i].Sentences = t.Documents[i].Rows
		for _, label := range a.Labels {
			examples[i].Targets = append(examples[i].Targets, network.Target{AnyOf: []int{slices.Index(scheme, label)}})
		}
	}
	schedule := network.DefaultSchedule()
	schedule.Epochs = networkEpochs
	return crossValidate(networkSystem, d.labelled, examples, e.Folds, func(training []network.Example) (func(network.Example) []int, error) {
		n := network.New(network.DefaultShape(vectors, len(scheme)), vectors, 1)
		if err := n.Train(ctx, training, schedule); err != nil {
			return nil, err
		}
		quantised := n.Quantise()
		return func(example network.Example) (labels []int) {
			for _, probabilities := range quantised.Probabilities(example.Sentences) {
				labels = append(labels, floats.MaxIdx(probabilities))
			}
			return labels
		}, nil
	})
}

// crossValidate holds out each fold of the abstracts in turn. Examples has an
// entry for each abstract, and fit returns a function that gives an example's
// labels as indices of the abstracts' scheme. Every system gets the same folds.
func crossValidate[E any](system System, abstracts []labelled.Abstract, examples []E, folds int, fit func([]E) (func(E) []int, error)) (*Validation, error) {
	scheme := labelled.Scheme(abstracts)
	lots := rand.New(rand.NewPCG(1, 2)).Perm(len(abstracts))
	v := &Validation{System: system}
	var pooled metrics.Confusion
	for fold := range folds {
		var training []E
		var heldOut []int
		for i, lot := range lots {
			if lot%folds == fold {
				heldOut = append(heldOut, i)
			} else {
				training = append(training, examples[i])
			}
		}
		predict, err := fit(training)
		if err != nil {
			return nil, err
		}
		var confusion metrics.Confusion
		for _, i := range heldOut {
			for j, label := range predict(examples[i]) {
				confusion.Add(abstracts[i].Labels[j], scheme[label])
				pooled.Add(abstracts[i].Labels[j], scheme[label])
			}
		}
		v.FoldAccuracies = append(v.FoldAccuracies, confusion.Accuracy())
	}
	v.Accuracy, v.Macro = pooled.Accuracy(), pooled.Macro()
	return v, nil
}
