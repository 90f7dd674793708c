package sampler

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/foldin"
	"untopic/engine/vocab"
)

var smallStory = newStory(200, 20)

func smallConfig(variant Variant, threads int) Config {
	return Config{Zones: 5, Topics: 40, Threads: threads, Seed: 7, Variant: variant, Start: Position, Hold: 3}
}

func TestCountsFollowAssignments(t *testing.T) {
	docs := append(smallStory.tell(60, 1), nil, [][]int32{{}, {-1}})
	for variant := range LDA + 1 {
		for _, threads := range []int{1, 2, 5, 70} {
			s := run(start(t, docs, smallStory.words, smallConfig(variant, threads)), 12)
			got, want := map[[2]int]int{}, map[[2]int]int{}
			counts := s.Counts()
			for word, row := range counts.Words {
				for _, count := range row {
					got[[2]int{word, count.Source}] = count.N
				}
			}
			for d := range docs {
				for i, zone := range s.Zones(d) {
					for _, token := range s.Tokens(d, i) {
						source := counts.Zones + int(token.Topic)
						if token.Topic == ZoneWord {
							source = int(zone)
						}
						want[[2]int{int(token.Word), source}]++
					}
				}
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("variant %d on %d threads: the words' counts differ from the assignments", variant, threads)
			}
			merged := s.agreed
			if s.recount(); !reflect.DeepEqual(merged, s.agreed) {
				t.Errorf("variant %d on %d threads: the merged totals differ from a recount", variant, threads)
			}
		}
	}
}

func TestSeedDecidesChain(t *testing.T) {
	docs, c := smallStory.tell(60, 1), smallConfig(Full, 3)
	section := func() []byte { return run(start(t, docs, smallStory.words, c), 21).Section() }
	first := section()
	if !bytes.Equal(first, section()) {
		t.Error("one seed gave two models")
	}
	if c.Seed++; bytes.Equal(first, section()) {
		t.Error("two seeds gave one model")
	}
}

func TestPositionStartAndHold(t *testing.T) {
	docs := [][][]int32{slices.Repeat([][]int32{{0, 1}}, 7), slices.Repeat([][]int32{{1}}, 2)}
	s := run(start(t, docs, 2, Config{Zones: 4, Topics: 2, Start: Position, Hold: 5}), 5)
	zones := func() []uint8 { return slices.Concat(s.Zones(0), s.Zones(1)) }
	want := []uint8{0, 0, 1, 1, 2, 2, 3, 0, 2}
	if !slices.Equal(zones(), want) {
		t.Errorf("the held zones are %v, want %v", zones(), want)
	}
	if run(s, 3); slices.Equal(zones(), want) {
		t.Error("the zones were never released")
	}
}

func TestRestoredChainGoesOnTheSame(t *testing.T) {
	docs := smallStory.tell(60, 1)
	for variant := range LDA + 1 {
		for _, threads := range []int{1, 3} {
			for _, stop := range []int{0, 2, 10, 17} {
				c := smallConfig(variant, threads)
				first, second := run(start(t, docs, smallStory.words, c), stop), start(t, docs, smallStory.words, c)
				if err := second.Restore(first.Checkpoint()); err != nil {
					t.Fatal(err)
				}
				run(first, 14)
				run(second, 14)
				if !bytes.Equal(first.Checkpoint(), second.Checkpoint()) || !bytes.Equal(first.Section(), second.Section()) {
					t.Errorf("variant %d on %d threads went another way after sweep %d", variant, threads, stop)
				}
			}
		}
	}
}

func TestRestoreRefuses(t *testing.T) {
	docs, c := smallStory.tell(20, 1), smallConfig(Full, 2)
	s := start(t, docs, smallStory.words, c)
	before, good := s.Checkpoint(), run(start(t, docs, smallStory.words, c), 3).Checkpoint()
	flipped := func(at int) []byte {
		data := slices.Clone(good)
		data[at] ^= 0x40
		return data
	}
	edited := smallStory.tell(20, 1)
	edited[19][0][0] ^= 1
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":          {nil, ErrNotCheckpoint},
		"a section":      {s.Section(), ErrNotCheckpoint},
		"cut in header":  {good[:10], ErrCheckpointDamaged},
		"cut":            {good[:len(good)-4], ErrCheckpointDamaged},
		"flipped bit":    {flipped(len(good) / 2), ErrCheckpointDamaged},
		"unknown topic":  {sealCheckpoint(flipped(len(good) - 3)[checkpointHeader:]), ErrCheckpointDamaged},
		"other version":  {flipped(len(checkpointMagic)), ErrCheckpointVersion},
		"other threads":  {start(t, docs, smallStory.words, smallConfig(Full, 1)).Checkpoint(), ErrOtherChain},
		"other variant":  {start(t, docs, smallStory.words, smallConfig(Mult, 2)).Checkpoint(), ErrOtherChain},
		"one other word": {start(t, edited, smallStory.words, c).Checkpoint(), ErrOtherChain},
	} {
		if err := s.Restore(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if !bytes.Equal(s.Checkpoint(), before) {
		t.Error("a refused checkpoint changed the sampler")
	}
}

func FuzzRestore(f *testing.F) {
	c := Config{Zones: tinyZones, Topics: 2, Threads: 2}
	f.Add(run(start(f, tinyCorpus, tinyWords, c), 10).Checkpoint()[checkpointHeader:])
	f.Fuzz(func(t *testing.T, body []byte) {
		if s := start(t, tinyCorpus, tinyWords, c); s.Restore(sealCheckpoint(body)) == nil {
			run(s, 10)
		}
	})
}

func TestNewRefuses(t *testing.T) {
	for want, c := range map[string]Config{
		"0 zones":                     {Topics: 2},
		"256 zones":                   {Zones: 256, Topics: 2},
		"1001 topics":                 {Zones: 2, Topics: 1001},
		"-1 threads":                  {Zones: 2, Topics: 2, Threads: -1},
		"anchors for 1 documents":     {Zones: 2, Topics: 2, Anchors: [][]uint8{nil}},
		"has 1 anchors for 3":         {Zones: 2, Topics: 2, Anchors: [][]uint8{{0}, nil}},
		"2 is anchored to zone 2":     {Zones: 2, Topics: 2, Anchors: [][]uint8{nil, {2}}},
		"no words":                    {Zones: 2, Topics: 2, Skip: []bool{true, true, true}},
		"α has 2 values for 3 topics": {Zones: 2, Topics: 3, Fixed: &tinyHyper},
	} {
		if _, err := New(tinyCorpus, tinyWords, c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := New(tinyCorpus, 2, Config{Zones: 2, Topics: 2}); err == nil {
		t.Error("a word outside the vocabulary was accepted")
	}
}

func TestLimitsOfZonesAndTopics(t *testing.T) {
	docs := smallStory.tell(40, 1)
	for _, c := range []Config{{Zones: 255, Topics: MaxTopics, Threads: 2}, {Zones: 1, Topics: 1}} {
		p := open(t, run(start(t, docs, smallStory.words, c), 20)).Infer(docs[0], nil)
		near(t, "the sum of a sentence's zones", floats.Sum(p.Zones[0]), 1, 1e-9)
	}
}

func TestFilter(t *testing.T) {
	v := vocab.New([]string{"the", "we", ",", "p", "<integer>", "il6", "don't", "é", "हिन्दी", "→"})
	docs := [][][]int32{{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}}
	for want, filter := range map[string]Filter{
		"the we p <integer> il6 don't é हिन्दी": {},
		"we p <integer> il6 don't é हिन्दी":     DefaultFilter(),
		"we il6 हिन्दी":                         PaperFilter(),
	} {
		model := open(t, start(t, docs, v.Len(), Config{Zones: 1, Topics: 1, Skip: filter.Skip(v)}))
		var kept []string
		for id, p := range model.Infer(docs[0], nil).Boilerplate[0] {
			if p != foldin.NotModelled {
				kept = append(kept, v.Word(int32(id)))
			}
		}
		if got := strings.Join(kept, " "); got != want {
			t.Errorf("fold-in models %q, want %q", got, want)
		}
	}
}

func TestKernelMatchesPlainTwin(t *testing.T) {
	random, cells := newStream(1, 0, 0), make([]uint32, 2000)
	for i := range cells {
		cells[i] = uint32(random.below(maxCount))
	}
	for _, zones := range []int{1, 4, 10, 255} {
		for words := range rescaleEvery + 1 {
			var fast products
			for z := range fast.weights {
				fast.weights[z], fast.denominators[z], fast.sizes[z] = random.uniform(), random.uniform(), 1e6*random.uniform()
			}
			for i := range fast.rows {
				fast.rows[i], fast.added[i], fast.positions[i] = uint32(random.below(1000)), random.uniform(), float64(i)
			}
			plain := fast
			fast.multiply(cells, zones, words)
			plain.multiplyPlain(cells, zones, words)
			if !slices.Equal(fast.weights[:zones], plain.weights[:zones]) || !slices.Equal(fast.denominators[:zones], plain.denominators[:zones]) {
				t.Errorf("the kernels differ for %d zones and %d words", zones, words)
			}
		}
	}
}
