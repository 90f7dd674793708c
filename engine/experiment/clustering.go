package experiment

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"time"

	"untopic/engine/sampler"
	"untopic/internal/atomicfile"
)

// A Model is one of the unsupervised models that are compared.
type Model string

// The models. All but KMeans are chains of the sampler, and all but
// PositionStart start at random. LDA only supplies features.
const (
	Full          Model = "full"
	Mult          Model = "mult"
	NoTopics      Model = "notopics"
	KMeans        Model = "kmeans"
	PositionStart Model = "position-start"
	LDA           Model = "lda"
)

// A Cell is a model with its numbers of zones and topics, 0 where it has none.
type Cell struct {
	Model  Model `json:"model"`
	Zones  int   `json:"zones"`
	Topics int   `json:"topics"`
}

// A Setting is all that decides an unsupervised run, given the data. K-means
// runs until it converges, and has 0 sweeps.
type Setting struct {
	Cell
	Scale
	Seed int `json:"seed"`
}

const unsupervisedPrefix = "unsupervised-"

func (s Setting) name() string {
	return fmt.Sprintf("%s%s-z%d-t%d-n%d-s%d-seed%d", unsupervisedPrefix, s.Model, s.Zones, s.Topics, s.Abstracts, s.Sweeps, s.Seed)
}

// An unsupervisedRun is the last state of a model, on the labelled sentences.
type unsupervisedRun struct {
	Setting
	Agreement
	// Clusters holds each sentence's zone, unless the model is LDA.
	Clusters []int `json:"clusters,omitempty"`
	// WordTopics holds the topics of each sentence's words, if the model is LDA.
	WordTopics [][]int `json:"word_topics,omitempty"`
}

func (e *Experiment) clusteringJob(d *data, s Setting) job {
	return job{name: s.name(), run: func(ctx context.Context) (any, error) {
		run := &unsupervisedRun{Setting: s}
		if s.Model == KMeans {
			p := d.pointsOf(s.Abstracts)
			clusters, err := kMeans(ctx, p.vectors, p.dimensions, s.Zones, rand.New(rand.NewPCG(uint64(s.Seed), 0)))
			if err != nil {
				return nil, err
			}
			run.Clusters = clusters[:len(d.truth)]
		} else {
			chain, err := e.sample(ctx, d, s)
			if err != nil {
				return nil, err
			}
			run.readOff(chain, len(d.labelled))
		}
		if s.Model != LDA {
			run.Agreement = d.agreement(run.Clusters)
		}
		return run, nil
	}}
}

// readOff copies the assignments of a chain's first documents.
func (r *unsupervisedRun) readOff(chain *sampler.Sampler, documents int) {
	for doc := range documents {
		for sentence, zone := range chain.Zones(doc) {
			if r.Model != LDA {
				r.Clusters = append(r.Clusters, int(zone))
				continue
			}
			topics := []int{}
			for _, token := range chain.Tokens(doc, sentence) {
				topics = append(topics, int(token.Topic))
			}
			r.WordTopics = append(r.WordTopics, topics)
		}
	}
}

func (s Setting) config(skip []bool) sampler.Config {
	c := sampler.Config{Zones: s.Zones, Topics: s.Topics, Seed: uint64(s.Seed), Skip: skip}
	switch s.Model {
	case Mult:
		c.Variant = sampler.Mult
	case NoTopics:
		c.Variant = sampler.NoTopics
	case LDA:
		c.Variant = sampler.LDA
	case PositionStart:
		c.Start, c.Hold = sampler.Position, min(75, s.Sweeps/2) // as "untopic train" does
	}
	return c
}

const checkpointEvery = time.Minute

// sample runs a chain to its last sweep, from its checkpoint if it has one.
func (e *Experiment) sample(ctx context.Context, d *data, s Setting) (*sampler.Sampler, error) {
	t := d.tokens()
	chain, err := sampler.New(t.Sentences()[:s.Abstracts], t.Vocabulary.Len(), s.config(t.skip))
	if err != nil {
		return nil, err
	}
	path := folder(e.Dir).checkpoint(s.name())
	if checkpoint, err := os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err == nil {
		if err := chain.Restore(checkpoint); err != nil {
			e.logf("%s starts again: %v", s.name(), err)
		} else {
			e.logf("%s resumes after sweep %d", s.name(), chain.Sweeps())
		}
	}
	for saved := time.Now(); chain.Sweeps() < s.Sweeps; chain.Sweep() {
		if stopped := ctx.Err(); stopped != nil || time.Since(saved) > checkpointEvery {
			if err := errors.Join(atomicfile.WriteFile(path, chain.Checkpoint()), stopped); err != nil {
				return nil, err
			}
			saved = time.Now()
		}
	}
	return chain, nil
}
