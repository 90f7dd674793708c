package pretrain

import (
	"context"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
	"untopic/engine/network"
	"untopic/engine/wordvec"
)

func (r *run) trainLabeller(ctx context.Context) (*labeller.Labeller, error) {
	vectors, err := stage(r, "vectors", func(progress func(float64)) (dense.Matrix, error) {
		return wordvec.Train(ctx, r.corpus.Rows(), wordvec.Config{
			Rows: labeller.RowCount(r.corpus.Vocabulary), Dim: 64, Passes: r.scaled(3), Seed: 1, Progress: progress,
		})
	})
	if err != nil {
		return nil, err
	}
	n, err := stage(r, "labeller", func(progress func(float64)) (*network.Network, error) {
		var train []network.Example
		for _, set := range r.data.Train {
			shown, err := examples(set, r.corpus.Vocabulary)
			if err != nil {
				return nil, err
			}
			for range 1 + conventions[set.Name].extra {
				train = append(train, shown...)
			}
		}
		n, s := network.New(network.DefaultShape(vectors, len(zones)), vectors, 1), network.DefaultSchedule()
		s.Epochs, s.Progress = r.scaled(s.Epochs), progress
		return n, n.Train(ctx, train, s)
	})
	if err != nil {
		return nil, err
	}
	return n.Quantise(), nil
}
