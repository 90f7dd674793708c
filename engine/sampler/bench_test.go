package sampler

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"untopic/engine/corpus"
	"untopic/engine/formats"
)

// A sample is abstracts to train on, and others to fold in.
type sample struct {
	docs, heldOut [][][]int32
	words         int
	skip          []bool
}

// published reads every tenth abstract in UNTOPIC_DATA.
var published = sync.OnceValues(func() (sample, error) {
	const every, heldOut = 10, 100
	var sources []corpus.Source
	read := 0
	for entry, err := range formats.ReadPaths([]string{filepath.Join(os.Getenv("UNTOPIC_DATA"), "abstracts")}, formats.Options{}) {
		if err != nil {
			return sample{}, err
		}
		if read++; read%every == 0 {
			sources = append(sources, corpus.Source{Text: entry.Text})
		}
	}
	c := corpus.Build(sources, corpus.Config{Size: 30_000, MinAbstracts: 2})
	s := sample{words: c.Vocabulary.Len(), skip: DefaultFilter().Skip(c.Vocabulary)}
	for docs := range slices.Chunk(c.Sentences(), max(len(sources)/heldOut, 2)) {
		s.heldOut, s.docs = append(s.heldOut, docs[0]), append(s.docs, docs[1:]...)
	}
	return s, nil
})

// loadSample returns published abstracts if there are any, or else made-up ones.
func loadSample(tb testing.TB) sample {
	tb.Helper()
	if os.Getenv("UNTOPIC_DATA") == "" {
		st := newStory(10_000, 100)
		return sample{docs: st.tell(4000, 1), heldOut: st.tell(100, 2), words: st.words}
	}
	s, err := published()
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func (s sample) burntIn(tb testing.TB, c Config) *Sampler {
	tb.Helper()
	c.Start, c.Skip = Position, s.skip
	return run(start(tb, s.docs, s.words, c), 100)
}

func BenchmarkSweep(b *testing.B) {
	data := loadSample(b)
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			s := data.burntIn(b, Config{Zones: 10, Topics: 100, Threads: threads})
			for b.Loop() {
				s.Sweep()
			}
			b.ReportMetric(float64(b.N)*float64(s.TokenCount())/b.Elapsed().Seconds()/1e6, "Mtokens/s")
		})
	}
}

// BenchmarkFoldIn has the zones and topics of the pretrained bundle.
func BenchmarkFoldIn(b *testing.B) {
	data := loadSample(b)
	model := open(b, data.burntIn(b, Config{Zones: 6, Topics: 200, Hold: 50}))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		model.Infer(data.heldOut[i%len(data.heldOut)], nil)
	}
}

func TestFoldInMatchesLongChainOnPublishedAbstracts(t *testing.T) {
	if os.Getenv("UNTOPIC_DATA") == "" || os.Getenv("UNTOPIC_FULL") != "1" {
		t.Skip("needs UNTOPIC_DATA and UNTOPIC_FULL=1")
	}
	data := loadSample(t)
	s := data.burntIn(t, Config{Zones: 6, Topics: 200, Hold: 50})
	zone, boilerplate, topic := foldInErrors(t, s, data.heldOut, func([][]int32) [][]float64 { return nil })
	t.Logf("mean errors: zone %.4f, switch %.4f, topics %.4f", zone, boilerplate, topic)
	near(t, "mean error of a zone", zone, 0, 0.06)
	near(t, "mean error of a switch", boilerplate, 0, 0.03)
	near(t, "mean error of the topics", topic, 0, 0.25)
}
