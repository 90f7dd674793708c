package pretrain

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/foldin"
	"untopic/engine/labeller"
	"untopic/engine/sampler"
)

const (
	topics = 200
	sweeps = 300
)

// assignZones gives every sentence of the corpus the labeller's zone.
func (r *run) assignZones(l *labeller.Labeller) error {
	docs := r.corpus.Documents
	assigned, err := stage(r, "zones", func(progress func(float64)) ([][]uint8, error) {
		assigned := make([][]uint8, len(docs))
		for d, doc := range docs {
			for _, p := range l.Probabilities(doc.Rows) {
				assigned[d] = append(assigned[d], uint8(floats.MaxIdx(p)))
			}
			progress(float64(d+1) / float64(len(docs)))
		}
		return assigned, nil
	})
	for d := range docs {
		if d < len(assigned) && len(assigned[d]) == len(docs[d].Rows) {
			docs[d].Zones = assigned[d]
			continue
		}
		// The splitter or the data changed since the stage was saved.
		docs[d].Zones = []uint8{}
		for _, p := range l.Probabilities(docs[d].Rows) {
			docs[d].Zones = append(docs[d].Zones, uint8(floats.MaxIdx(p)))
		}
	}
	return err
}

// trainSampler samples switches and topics, with the zones held at the
// labeller's. Left free on a corpus of many disciplines, they would turn into
// the disciplines.
func (r *run) trainSampler(ctx context.Context) (*foldin.Counts, error) {
	return stage(r, "sampler", func(progress func(float64)) (*foldin.Counts, error) {
		c := sampler.Config{Zones: len(zones), Topics: topics, Threads: threads, Seed: 1, Skip: sampler.DefaultFilter().Skip(r.corpus.Vocabulary)}
		for _, doc := range r.corpus.Documents {
			c.Anchors = append(c.Anchors, doc.Zones)
		}
		s, err := sampler.New(r.corpus.Sentences(), r.corpus.Vocabulary.Len(), c)
		if err != nil {
			return nil, err
		}
		for total := r.scaled(sweeps); s.Sweeps() < total; {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.Sweep()
			progress(float64(s.Sweeps()) / float64(total))
		}
		r.Log("sampler: %d tokens, log-likelihood %.4f a token", s.TokenCount(), s.LogLikelihood()/float64(s.TokenCount()))
		return s.Counts(), nil
	})
}
