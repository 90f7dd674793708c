package foldin

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/bundle"
)

// example has three zones and two topics. Word 3 is not modelled.
func example() *Counts {
	return &Counts{
		Zones: 3, Alpha: []float64{0.25, 0.5}, Beta: 0.125, Gamma: 0.5, ZoneShare: 0.5,
		Transitions: [][]float64{
			{0.5, 0.25, 0.125, 0.125},
			{0.125, 0.5, 0.25, 0.125},
			{0.125, 0.125, 0.25, 0.5},
			{0.625, 0.25, 0.0625, 0.0625},
		},
		Words: [][]Count{
			{{0, 9}, {1, 2}, {3, 1}},
			{{1, 7}, {2, 3}},
			{{4, 12}, {2, 8}, {3, 2}},
			nil,
			{{3, 11}, {0, 1}},
		},
	}
}

func open(tb testing.TB, c *Counts) *Model {
	tb.Helper()
	m, err := Open(c.Encode())
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func near(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, 1e-6) {
		t.Errorf("%s: got %.6f, want %.6f", what, got, want)
	}
}

// With a single topic nothing couples the tokens, and fold-in must be exact.
func TestOneTopicMatchesEnumeration(t *testing.T) {
	c := example()
	c.Alpha, c.Words[2] = c.Alpha[:1], c.Words[2][1:]
	var emissions [5][4]float64
	for source, smoothing := range []float64{c.Gamma, c.Gamma, c.Gamma, c.Beta} {
		total := 0.0
		for word, counts := range c.Words {
			if counts != nil {
				emissions[word][source] = smoothing
			}
			if i := slices.IndexFunc(counts, func(n Count) bool { return n.Source == source }); i >= 0 {
				emissions[word][source] += float64(counts[i].N)
			}
			total += emissions[word][source]
		}
		for word := range emissions {
			emissions[word][source] /= total
		}
	}

	doc := [][]int32{{0, 4, 0}, {}, {1, 2}}
	for _, weights := range [][][]float64{nil, {{0.1, 0.2, 0.7}, {0, 1, 0}, {0.5, 0.25, 0.25}}} {
		var zones, switches [3][3]float64
		total := 0.0
		for path := range 27 {
			states, p := [...]int{3, path % 3, path / 3 % 3, path / 9, 3}, 1.0
			for s := range 4 {
				if weights == nil {
					p *= c.Transitions[states[s]][states[s+1]]
				} else if s < 3 {
					p *= weights[s][states[s+1]]
				}
			}
			for s, sentence := range doc {
				for _, word := range sentence {
					p *= emissions[word][states[s+1]] + emissions[word][3]
				}
			}
			total += p
			for s, sentence := range doc {
				zones[s][states[s+1]] += p
				for i, word := range sentence {
					switches[s][i] += p / (1 + emissions[word][3]/emissions[word][states[s+1]])
				}
			}
		}
		got := open(t, c).Infer(doc, weights)
		for s, sentence := range doc {
			near(t, "zones", got.Zones[s], floats.ScaleTo(make([]float64, 3), 1/total, zones[s][:]))
			near(t, "switches", got.Boilerplate[s], floats.ScaleTo(make([]float64, 3), 1/total, switches[s][:])[:len(sentence)])
		}
	}
}

func TestWordsThatAreNotModelled(t *testing.T) {
	m := open(t, example())
	got, want := m.Infer([][]int32{{-1, 0, 3, 2, 99}}, nil), m.Infer([][]int32{{0, 2}}, nil)
	near(t, "zones", got.Zones[0], want.Zones[0])
	near(t, "switches", got.Boilerplate[0], []float64{NotModelled, want.Boilerplate[0][0], NotModelled, want.Boilerplate[0][1], NotModelled})
	near(t, "the topics of an empty document", m.Infer(nil, nil).Topics, []float64{1.0 / 3, 2.0 / 3})
}

func TestLongDocumentsStayFinite(t *testing.T) {
	m, long := open(t, example()), slices.Repeat([]int32{1}, 20_000)
	near(t, "a long sentence", m.Infer([][]int32{long}, nil).Zones[0], []float64{0, 1, 0})
	near(t, "a long sentence held in another zone", m.Infer([][]int32{long}, [][]float64{{1, 0, 0}}).Zones[0], []float64{1, 0, 0})
	many := m.Infer(slices.Repeat([][]int32{long[:20]}, 5000), nil)
	near(t, "many sentences", many.Zones[2500], []float64{0, 1, 0})
}

func TestMissingWeightsFavourNoZone(t *testing.T) {
	m, doc, even := open(t, example()), [][]int32{{0}, {1}, {2}, {4}}, []float64{1, 1, 1}
	got, want := m.Infer(doc, [][]float64{nil, {0, 0, 0}, {1}}), m.Infer(doc, [][]float64{even, even, even, even})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGroupsSumTheirZones(t *testing.T) {
	m, doc := open(t, example()), [][]int32{{0, 4}, {1, 2}}
	grouped, err := Open(m.Regroup([]uint8{1, 0, 1}).Encode())
	if err != nil {
		t.Fatal(err)
	}
	for s, p := range m.Infer(doc, nil).Zones {
		near(t, "zones", grouped.Infer(doc, nil).Zones[s], []float64{p[1], p[0] + p[2]})
	}
	near(t, "zones with a labeller", grouped.Infer([][]int32{{}}, [][]float64{{0.3, 0.7}}).Zones[0], []float64{0.3, 0.7})
	if got, want := grouped.ZoneWords(3), [][]int32{{1, 0}, {0, 2, 1}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the zones' words are %v, want %v", got, want)
	}
	near(t, "zones grouped twice", grouped.Regroup([]uint8{0, 0}).Infer(doc, nil).Zones[0], []float64{1})

	rows := grouped.Transitions()
	near(t, "from the lone zone", rows[0], []float64{0.5, 0.375, 0.125})
	near(t, "from the start", rows[2], []float64{0.25, 0.6875, 0.0625})
	visits := m.visits()
	for z := range 3 {
		arrivals := 0.0
		for from, v := range visits {
			arrivals += v * example().Transitions[from][z]
		}
		near(t, "visits", visits[z:z+1], []float64{arrivals})
	}
	near(t, "from the group to the end", rows[1][2:], []float64{(visits[0]*0.125 + visits[2]*0.5) / (visits[0] + visits[2])})
}

func TestTopics(t *testing.T) {
	m := open(t, example())
	if got, want := m.TopicWords(2), [][]int32{{4, 2}, {2}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the topics' words are %v, want %v", got, want)
	}
	near(t, "shares", m.TopicShares(), []float64{14.0 / 26, 12.0 / 26})
}

func TestCountsAreRoundedAndPruned(t *testing.T) {
	c := example()
	c.Alpha, c.Words = make([]float64, 400), nil
	for n := 1; n < 1<<22; n += 1 + n/50 {
		c.Words = append(c.Words, []Count{{300, n}})
	}
	c.Words = append(c.Words, []Count{{0, 1}, {3, 1}, {4, 5000}})
	m, last := open(t, c), len(c.Words)-1
	for word, counts := range c.Words[:last] {
		first, _ := m.entries(int32(word))
		if source, got := m.entry(first); source != 300 || math.Abs(got/float64(counts[0].N)-1) > 0.05 {
			t.Errorf("%v came back as source %d with %g", counts[0], source, got)
		}
	}
	if first, end := m.entries(int32(last)); !slices.Equal(m.sourceLows[first:end], []uint8{0, 4}) {
		t.Errorf("sources %v were kept, want the zone and the large topic", m.sourceLows[first:end])
	}
}

func TestOpenRefusesTruncatedSection(t *testing.T) {
	data := example().Encode()
	for n := range data {
		if _, err := Open(data[:n]); !errors.Is(err, bundle.ErrCorrupt) {
			t.Fatalf("cut to %d bytes: got %v", n, err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(example().Encode())
	f.Fuzz(func(_ *testing.T, data []byte) {
		m, err := Open(data)
		if err != nil {
			return
		}
		doc := [][]int32{{0, 1, 2, 3}, {4, 17, -1}}
		m.Infer(doc, m.Infer(doc, nil).Zones)
		m.ZoneWords(3)
		m.TopicWords(3)
		m.TopicShares()
		m.Transitions()
	})
}
