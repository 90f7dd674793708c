package sampler

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"untopic/engine/foldin"
)

// A gibbsFoldIn is the plain twin of [foldin.Model.Infer]: a long chain on one
// document, against dense counts that were neither pruned nor quantised.
type gibbsFoldIn struct {
	*foldin.Counts
	emissions [][]float64 // P(word | source), by word
	random    *rand.Rand
}

func newGibbsFoldIn(c *foldin.Counts) *gibbsFoldIn {
	g := &gibbsFoldIn{Counts: c, emissions: make([][]float64, len(c.Words)), random: rand.New(rand.NewPCG(1, 1))}
	smoothing := slices.Concat(slices.Repeat([]float64{c.Gamma}, c.Zones), slices.Repeat([]float64{c.Beta}, len(c.Alpha)))
	sizes := make([]float64, len(smoothing))
	for word, counts := range c.Words {
		if len(counts) == 0 {
			continue
		}
		g.emissions[word] = slices.Clone(smoothing)
		for _, count := range counts {
			g.emissions[word][count.Source] += float64(count.N)
		}
		floats.Add(sizes, g.emissions[word])
	}
	for _, row := range g.emissions {
		if row != nil {
			floats.Div(row, sizes)
		}
	}
	return g
}

func (g *gibbsFoldIn) draw(weights []float64) int {
	floats.Scale(1/floats.Sum(weights), weights)
	return choose(weights, g.random.Float64())
}

func (g *gibbsFoldIn) infer(doc [][]int32, zoneWeights [][]float64, sweeps int) foldin.Posterior {
	const burnIn = 100
	p := foldin.Posterior{Topics: make([]float64, len(g.Alpha))}
	zones := slices.Concat([]int{g.Zones}, make([]int, len(doc)), []int{g.Zones})
	var choices [][]int // a topic, or len(g.Alpha) for the zone
	for _, sentence := range doc {
		p.Zones, p.Boilerplate = append(p.Zones, make([]float64, g.Zones)), append(p.Boilerplate, make([]float64, len(sentence)))
		choices = append(choices, slices.Repeat([]int{len(g.Alpha)}, len(sentence)))
	}
	counts := append(slices.Clone(g.Alpha), 0)
	topics, weights := counts[:len(g.Alpha)], make([]float64, len(counts))
	for sweep := range burnIn + sweeps {
		part := float64(min(max(sweep-burnIn+1, 0), 1)) / float64(sweeps)
		for s, sentence := range doc {
			beliefs := make([]float64, g.Zones)
			for z := range beliefs {
				beliefs[z] = g.Transitions[zones[s]][z] * g.Transitions[z][zones[s+2]]
				if zoneWeights != nil {
					beliefs[z] = zoneWeights[s][z]
				}
				for i, word := range sentence {
					if word >= 0 && g.emissions[word] != nil && choices[s][i] == len(topics) {
						beliefs[z] *= g.emissions[word][z] * 1e3 // against underflow
					}
				}
			}
			zones[s+1] = g.draw(beliefs)
			floats.AddScaled(p.Zones[s], part, beliefs)
			for i, word := range sentence {
				if word < 0 || g.emissions[word] == nil {
					p.Boilerplate[s][i] = foldin.NotModelled
					continue
				}
				counts[choices[s][i]]--
				floats.MulTo(weights[:len(topics)], topics, g.emissions[word][g.Zones:])
				floats.Scale((1-g.ZoneShare)/floats.Sum(topics), weights)
				weights[len(topics)] = g.ZoneShare * g.emissions[word][zones[s+1]]
				choices[s][i] = g.draw(weights)
				counts[choices[s][i]]++
				p.Boilerplate[s][i] += part * weights[len(topics)]
			}
		}
		floats.AddScaled(p.Topics, part/floats.Sum(topics), topics)
	}
	return p
}

// foldInErrors returns how far fold-in is from the long chain on average: in
// total variation for a sentence's zone and a document's topics, and in
// probability for a token's switch.
func foldInErrors(t *testing.T, s *Sampler, docs [][][]int32, weigh func([][]int32) [][]float64) (zone, boilerplate, topic float64) {
	t.Helper()
	model, chain := open(t, s), newGibbsFoldIn(s.Counts())
	var zones, switches, topics []float64
	for _, doc := range docs {
		weights := weigh(doc)
		got, want := model.Infer(doc, weights), chain.infer(doc, weights, 3000)
		for i := range doc {
			zones = append(zones, floats.Distance(got.Zones[i], want.Zones[i], 1)/2)
			for j, p := range got.Boilerplate[i] {
				if q := want.Boilerplate[i][j]; p != foldin.NotModelled || q != foldin.NotModelled {
					switches = append(switches, math.Abs(p-q))
				}
			}
		}
		topics = append(topics, floats.Distance(got.Topics, want.Topics, 1)/2)
	}
	return stat.Mean(zones, nil), stat.Mean(switches, nil), stat.Mean(topics, nil)
}

func open(tb testing.TB, s *Sampler) *foldin.Model {
	tb.Helper()
	model, err := foldin.Open(s.Section())
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

func TestFoldInMatchesLongChain(t *testing.T) {
	// A small vocabulary and short sentences leave the zones in real doubt.
	st := newStory(150, 12)
	s := run(start(t, st.tell(800, 1), st.words, Config{Zones: st.zones(), Topics: len(st.alpha)}), 100)
	docs := st.tell(30, 2)
	for _, doc := range docs {
		for i := 0; i < len(doc); i += 2 {
			doc[i] = append(doc[i][:2], -1)
		}
	}
	for name, weigh := range map[string]func([][]int32) [][]float64{
		"transitions": func([][]int32) [][]float64 { return nil },
		"labeller":    func(doc [][]int32) [][]float64 { return slices.Repeat([][]float64{{0.7, 0.2, 0.1}}, len(doc)) },
	} {
		zone, boilerplate, topic := foldInErrors(t, s, docs, weigh)
		near(t, name+": mean error of a zone", zone, 0, 0.02)
		near(t, name+": mean error of a switch", boilerplate, 0, 0.01)
		near(t, name+": mean error of the topics", topic, 0, 0.07)
	}
}
