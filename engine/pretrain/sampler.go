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
	sweeps = 200
)

// assignZones gives every sentence of the corpus the labeller's zone.
func (r *run) assignZones(l *labeller.Labeller) {
	docs := r.corpus.Documents
	for d := range docs {
		docs[d].Zones = make([]uint8, len(docs[d].Rows))
		for i, p := range l.Probabilities(docs[d].Rows) {
			docs[d].Zones[i] = uint8(floats.MaxIdx(p))
		}
		r.Progress("zones", float64(d+1)/float64(len(docs)))
	}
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
