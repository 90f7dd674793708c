package sampler

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/distuv"
)

// A story holds the true parameters of a made-up corpus.
type story struct {
	words       int
	alpha       []float64
	zoneShare   float64
	transitions [][]float64
	sources     [][]float64 // the words of each zone, then of each topic
}

const storyBeta, storyGamma = 0.05, 0.1

func newStory(words, topics int) story {
	st := story{
		words: words, zoneShare: 0.4,
		transitions: [][]float64{
			{0.55, 0.35, 0.08, 0.02},
			{0.05, 0.60, 0.30, 0.05},
			{0.02, 0.08, 0.55, 0.35},
			{0.80, 0.15, 0.05, 0},
		},
	}
	source := rand.NewPCG(1, 2)
	for range st.zones() {
		st.sources = append(st.sources, distmv.NewDirichlet(slices.Repeat([]float64{storyGamma}, words), source).Rand(nil))
	}
	for t := range topics {
		st.alpha = append(st.alpha, (0.5+float64(t%3)/2)/float64(topics))
		st.sources = append(st.sources, distmv.NewDirichlet(slices.Repeat([]float64{storyBeta}, words), source).Rand(nil))
	}
	return st
}

func (st story) zones() int { return len(st.transitions) - 1 }

// tell draws documents from the generative story.
func (st story) tell(documents int, seed uint64) [][][]int32 {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(p []float64) int { return choose(p, random.Float64()) }
	sources := make([]distuv.Categorical, len(st.sources))
	for i, p := range st.sources {
		sources[i] = distuv.NewCategorical(p, random)
	}
	docs := make([][][]int32, documents)
	for d := range docs {
		theta := distmv.NewDirichlet(st.alpha, random).Rand(nil)
		for zone := pick(st.transitions[st.zones()]); zone != st.zones(); zone = pick(st.transitions[zone]) {
			sentence := make([]int32, 8+random.IntN(14))
			for i := range sentence {
				source := zone
				if random.Float64() >= st.zoneShare {
					source = st.zones() + pick(theta)
				}
				sentence[i] = int32(sources[source].Rand())
			}
			docs[d] = append(docs[d], sentence)
		}
	}
	return docs
}

func run(s *Sampler, sweeps int) *Sampler {
	for range sweeps {
		s.Sweep()
	}
	return s
}

func TestRecoversGenerativeStory(t *testing.T) {
	st := newStory(400, 6)
	docs, zones := st.tell(1200, 1), st.zones()
	for _, threads := range []int{1, 3} {
		c := run(start(t, docs, st.words, Config{Zones: zones, Topics: len(st.alpha), Threads: threads, Seed: 1}), 200).Counts()
		found := make([][]float64, len(st.sources))
		for source := range found {
			found[source] = make([]float64, st.words)
		}
		for word, counts := range c.Words {
			for _, count := range counts {
				found[count.Source][word] = float64(count.N)
			}
		}

		// Labels are arbitrary, so each true source is matched with the nearest.
		match := make([]int, len(found))
		for source, truth := range st.sources {
			distances := make([]float64, len(found))
			for i, p := range found {
				floats.Scale(1/floats.Sum(p), p)
				distances[i] = floats.Distance(p, truth, 1) / 2
			}
			match[source] = floats.MinIdx(distances)
			if match[source] < zones != (source < zones) {
				t.Fatalf("with %d threads, source %d came back as source %d", threads, source, match[source])
			}
			near(t, "total variation of a source's words", distances[match[source]], 0, 0.07)
		}

		states := append(slices.Clone(match[:zones]), zones)
		for from, row := range st.transitions {
			for to, p := range row {
				near(t, "a transition", c.Transitions[states[from]][states[to]], p, 0.03)
			}
		}
		for topic, alpha := range st.alpha {
			near(t, "α over its true value", c.Alpha[match[zones+topic]-zones]/alpha, 1, 0.15)
		}
		near(t, "the share of zone words", c.ZoneShare, st.zoneShare, 0.01)
		near(t, "log of β over its true value", math.Log(c.Beta/storyBeta), 0, 0.25)
		near(t, "log of γ over its true value", math.Log(c.Gamma/storyGamma), 0, 0.25)
	}
}
