package pretrain

import (
	"context"
	"fmt"
	"slices"

	"untopic/engine/kernel/dense"
	"untopic/engine/labelled"
	"untopic/engine/labeller"
	"untopic/engine/network"
	"untopic/engine/wordvec"
)

// teacherCount is the size of the ensemble that the labeller imitates.
const teacherCount = 5

// trainLabeller distils an ensemble into one network, over the unlabelled
// abstracts, and then finishes it.
func (r *run) trainLabeller(ctx context.Context) (*labeller.Labeller, error) {
	known, err := trainingExamples(r.data.Train, r.corpus.Vocabulary)
	if err != nil {
		return nil, err
	}
	vectors, err := stage(r, "vectors", func(progress func(float64)) (dense.Matrix, error) {
		return wordvec.Train(ctx, r.corpus.Rows(), wordvec.Config{
			Rows: labeller.RowCount(r.corpus.Vocabulary), Dim: 64, Passes: r.scaled(3), Seed: 1, Progress: progress,
		})
	})
	if err != nil {
		return nil, err
	}
	primed, err := stage(r, "priming", func(progress func(float64)) (*network.Network, error) {
		return r.prime(ctx, newNetwork(vectors, 1), progress)
	})
	if err != nil {
		return nil, err
	}

	teachers := make([]*network.Network, teacherCount)
	for i := range teachers {
		// Teachers err in different ways if only some of them are primed.
		start := newNetwork(vectors, uint64(i+1))
		if i%2 == 0 {
			start.Adopt(primed)
		}
		s := network.DefaultSchedule()
		s.Epochs, s.Seed = r.scaled(6), uint64(i+1)
		if teachers[i], err = r.train(ctx, fmt.Sprint("teacher-", i+1), start, known, s); err != nil {
			return nil, err
		}
	}
	guessed, err := stage(r, "guesses", func(progress func(float64)) ([][]network.Target, error) {
		return r.guess(ctx, teachers, progress)
	})
	if err != nil {
		return nil, err
	}

	all := known
	for d, targets := range guessed {
		all = append(all, network.Example{Sentences: r.corpus.Documents[d].Rows, Targets: targets})
	}
	s := network.DefaultSchedule()
	s.Epochs, s.Batch, s.VectorRate, s.Decay = r.scaled(3), 32, 2e-3, 0.02
	s.Noise.Feature, s.Excerpt = 0.1, 0.02 // There is no shortage of examples now.
	student, err := r.train(ctx, "student", teachers[0].Clone(), all, s)
	if err != nil {
		return nil, err
	}
	return r.finish(ctx, student)
}

// finish fits the layers to the most reliable labels, and to the word vectors as
// the bundle will hold them.
func (r *run) finish(ctx context.Context, student *network.Network) (*labeller.Labeller, error) {
	reliable := slices.DeleteFunc(slices.Clone(r.data.Train), func(set labelled.Set) bool { return conventions[set.Name].noisy })
	shown, err := trainingExamples(reliable, r.corpus.Vocabulary)
	if err != nil {
		return nil, err
	}
	student.Vectors = network.FromLabeller(student.Quantise()).Vectors
	s := network.DefaultSchedule()
	s.Epochs, s.Rate = r.scaled(4), 1e-3
	n, err := r.train(ctx, "labeller", student, shown, s)
	if err != nil {
		return nil, err
	}
	if err := r.calibrate(n); err != nil {
		return nil, err
	}
	return n.Quantise(), nil
}

func newNetwork(vectors dense.Matrix, seed uint64) *network.Network {
	return network.New(network.DefaultShape(vectors, len(zones)), vectors, seed)
}

// train makes a stage of training a network.
func (r *run) train(ctx context.Context, name string, n *network.Network, examples []network.Example, s network.Schedule) (*network.Network, error) {
	return stage(r, name, func(progress func(float64)) (*network.Network, error) {
		s.Progress = progress
		return n, n.Train(ctx, examples, s)
	})
}

// calibrate gives a network the temperature that suits the development sets.
func (r *run) calibrate(n *network.Network) error {
	var dev []network.Example
	for _, set := range r.data.Dev {
		e, err := examples(set, r.corpus.Vocabulary)
		if err != nil {
			return err
		}
		dev = append(dev, e...)
	}
	temperature := n.BestTemperature(dev)
	r.Log("labeller: temperature %.2f", temperature)
	n.Soften(temperature)
	return nil
}
