package sampler

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// The tiny corpus has a word twice in one sentence, a sentence between two
// others, an empty sentence and a document of one sentence.
var tinyCorpus = [][][]int32{{{0, 0}, {-1, 1}, {}}, {{0, 2}}}

const (
	tinyWords = 3
	tinyZones = 2
)

var tinyHyper = Hyperparameters{Alpha: []float64{0.3, 0.8}, Beta: 0.4, Gamma: 0.25, Kappa: 0.35, Sigma: [2]float64{1.5, 0.9}}

// A tinyState has the zone of every sentence and the topic of every token.
type tinyState struct {
	zones  [4]int
	topics [5]int
}

func stateOf(s *Sampler) (state tinyState) {
	sentence, token := 0, 0
	for d := range tinyCorpus {
		for i, zone := range s.Zones(d) {
			state.zones[sentence] = int(zone)
			sentence++
			for _, t := range s.Tokens(d, i) {
				state.topics[token] = int(t.Topic)
				token++
			}
		}
	}
	return state
}

// tinyJoint tells the generative story with Pólya urns, one draw at a time. It
// shares no formula with the sampler.
func tinyJoint(state tinyState, variant Variant) float64 {
	h, p, urns := tinyHyper, 1.0, map[[2]int][]float64{}
	const transitions, switches, zoneWords, topicWords, documentTopics = 0, 1, 2, 3, 4
	draw := func(kind, index int, prior []float64, outcome int) {
		if urns[[2]int{kind, index}] == nil {
			urns[[2]int{kind, index}] = slices.Clone(prior)
		}
		balls, total := urns[[2]int{kind, index}], 0.0
		for _, n := range balls {
			total += n
		}
		p *= balls[outcome] / total
		balls[outcome]++
	}
	flat := func(x float64, n int) []float64 { return slices.Repeat([]float64{x}, n) }
	markov := variant == Full || variant == NoTopics

	zones, topics := state.zones[:], state.topics[:]
	for d, doc := range tinyCorpus {
		zone := -1
		for _, sentence := range doc {
			if markov {
				draw(transitions, zone, flat(h.Kappa, tinyZones+1), zones[0])
			} else if variant == Mult {
				draw(transitions, 0, flat(h.Kappa, tinyZones), zones[0])
			}
			zone, zones = zones[0], zones[1:]
			for _, word := range sentence {
				if word < 0 {
					continue
				}
				topic, side := topics[0], 0
				if topics = topics[1:]; topic == ZoneWord {
					draw(zoneWords, zone, flat(h.Gamma, tinyWords), int(word))
				} else {
					side = 1
					draw(documentTopics, d, h.Alpha, topic)
					draw(topicWords, topic, flat(h.Beta, tinyWords), int(word))
				}
				if variant == Full || variant == Mult {
					draw(switches, 0, h.Sigma[:], side)
				}
			}
		}
		if markov {
			draw(transitions, zone, flat(h.Kappa, tinyZones+1), tinyZones)
		}
	}
	return p
}

// tinyPosterior enumerates every state that c allows.
func tinyPosterior(c Config) map[tinyState]float64 {
	zones, topics := []int{0, 1}, []int{0, 1, ZoneWord}
	switch c.Variant {
	case LDA:
		zones, topics = zones[:1], topics[:2]
	case NoTopics:
		topics = topics[2:]
	}
	states := []tinyState{{}}
	branch := func(choices []int, set func(*tinyState, int)) {
		var longer []tinyState
		for _, state := range states {
			for _, choice := range choices {
				set(&state, choice)
				longer = append(longer, state)
			}
		}
		states = longer
	}
	anchors := slices.Concat(c.Anchors...)
	for i := range states[0].zones {
		choices := zones
		if i < len(anchors) && anchors[i] != Unanchored {
			choices = []int{int(anchors[i])}
		}
		branch(choices, func(s *tinyState, zone int) { s.zones[i] = zone })
	}
	for i := range states[0].topics {
		branch(topics, func(s *tinyState, topic int) { s.topics[i] = topic })
	}
	posterior, total := map[tinyState]float64{}, 0.0
	for _, state := range states {
		posterior[state] = tinyJoint(state, c.Variant)
		total += posterior[state]
	}
	for state := range posterior {
		posterior[state] /= total
	}
	return posterior
}

// totalVariation compares two distributions, as seen through view.
func totalVariation(p, q map[tinyState]float64, view func(tinyState) tinyState) float64 {
	differences, total := map[tinyState]float64{}, 0.0
	for state, x := range p {
		differences[view(state)] += x
	}
	for state, x := range q {
		differences[view(state)] -= x
	}
	for _, d := range differences {
		total += math.Abs(d) / 2
	}
	return total
}

func TestChainMatchesExactPosterior(t *testing.T) {
	const sweeps = 300_000
	// Each limit is about one and a half times the sampling error.
	views := []struct {
		name  string
		limit float64
		view  func(tinyState) tinyState
	}{
		{"zones", 0.009, func(s tinyState) tinyState { return tinyState{zones: s.zones} }},
		{"switches and topics", 0.015, func(s tinyState) tinyState { return tinyState{topics: s.topics} }},
		{"whole states", 0.05, func(s tinyState) tinyState { return s }},
	}
	for name, c := range map[string]Config{
		"full":     {Variant: Full},
		"mult":     {Variant: Mult},
		"notopics": {Variant: NoTopics},
		"lda":      {Variant: LDA},
		"anchored": {Start: Position, Anchors: [][]uint8{{1, Unanchored, 1}, nil}},
	} {
		t.Run(name, func(t *testing.T) {
			hyper := tinyHyper
			if c.Variant == NoTopics {
				hyper.Alpha = nil
			}
			c.Zones, c.Topics, c.Fixed = tinyZones, len(tinyHyper.Alpha), &hyper
			s, seen := start(t, tinyCorpus, tinyWords, c), map[tinyState]float64{}
			for i := range sweeps {
				s.Sweep()
				state := stateOf(s)
				seen[state] += 1.0 / sweeps
				if i < 200 {
					near(t, fmt.Sprint("log-likelihood of ", state), s.LogLikelihood(), math.Log(tinyJoint(state, c.Variant)), 1e-9)
				}
			}
			exact := tinyPosterior(c)
			for _, v := range views {
				near(t, "total variation over "+v.name, totalVariation(exact, seen, v.view), 0, v.limit)
			}
		})
	}
}

// TestZoneWeightsOfLongSentence holds the rising factorials against the gamma
// functions of equation 1, where the products must be rescaled.
func TestZoneWeightsOfLongSentence(t *testing.T) {
	const words, zones = 7, 3
	random := newStream(1, 0, 0)
	doc := make([][]int32, 60)
	for i := range doc {
		for range 500 {
			doc[i] = append(doc[i], int32(random.below(words)))
		}
	}
	s := start(t, [][][]int32{doc}, words, Config{Zones: zones, Variant: NoTopics})
	sh, gamma := s.shards[0], s.hyper.Gamma

	var counts [zones][words]float64
	var own [words]float64
	for i, sentence := range doc {
		for _, word := range sentence {
			if i == 0 {
				own[word]++
			} else {
				counts[sh.zones[i]][word]++
			}
		}
	}
	var want [zones]float64
	for z := range zones {
		size := words * gamma
		for word, n := range counts[z] {
			want[z] += logGamma(n+own[word]+gamma) - logGamma(n+gamma)
			size += n
		}
		want[z] += logGamma(size) - logGamma(size+500)
	}

	sh.beginWords()
	for z := range zones {
		sh.weights[z], sh.denominators[z] = 1, 1
	}
	sh.weighWords(sh.zoneWordsOf(sh.tokensOf(0, 1)), int(sh.zones[0]))
	for z := range zones {
		near(t, "log-odds against the first zone", math.Log(sh.weights[z]/sh.weights[0]), want[z]-want[0], 1e-8)
	}
}

func start(tb testing.TB, docs [][][]int32, words int, c Config) *Sampler {
	tb.Helper()
	s, err := New(docs, words, c)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func near(tb testing.TB, what string, got, want, tolerance float64) {
	tb.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		tb.Errorf("%s is %.6g, want %.6g ± %g", what, got, want, tolerance)
	}
}
