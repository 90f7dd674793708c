package experiment

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"untopic/engine/corpus"
	"untopic/engine/evaluation"
	"untopic/engine/linear"
	"untopic/engine/tagger"
	"untopic/engine/text"
)

// A described sentence has its words, and the names of the features that k-means
// and the classifiers share: its parts of speech and its position bin.
type described struct{ words, form []string }

func describe(sources []corpus.Source) iter.Seq[described] {
	return func(yield func(described) bool) {
		for _, source := range sources {
			whole, sentences := source.Split(text.Settings{})
			for i, sentence := range sentences {
				s := described{form: []string{"location " + strconv.Itoa(evaluation.PositionBin(i, len(sentences)))}}
				var printed []string
				for _, token := range sentence.Tokens {
					s.words, printed = append(s.words, token.Norm), append(printed, whole[token.Start:token.End])
				}
				for _, tag := range tagger.TagWords(printed) {
					s.form = append(s.form, "tag "+tag)
				}
				if !yield(s) {
					return
				}
			}
		}
	}
}

// baselineFeatures names the features of the paper's baseline for each sentence:
// unigrams, bigrams, parts of speech and position bin.
func baselineFeatures(sources []corpus.Source) [][]string {
	var all [][]string
	for s := range describe(sources) {
		names := s.form
		for i, word := range s.words {
			names = append(names, "word "+word)
			if i > 0 {
				names = append(names, "pair "+s.words[i-1]+" "+word)
			}
		}
		all = append(all, slices.Clip(names))
	}
	return all
}

// A featureSet adds to the baseline what the chains of one cell say.
type featureSet struct {
	name string
	cell Cell
	// values returns the zones or topics that a chain gives a sentence.
	values func(run *unsupervisedRun, sentence int) []int
}

// featureSets are the rows of table 2. The first is the baseline.
var featureSets = []featureSet{
	{name: "baseline"},
	{"boilerplate-lda", Cell{Full, bestZones, bestTopics}, zoneOf},
	{"lda-bag-50", Cell{LDA, 0, 50}, allTopics},
	{"lda-bag-100", Cell{LDA, 0, 100}, allTopics},
	{"lda-max-50", Cell{LDA, 0, 50}, commonestTopic},
	{"lda-max-100", Cell{LDA, 0, 100}, commonestTopic},
}

func zoneOf(run *unsupervisedRun, sentence int) []int    { return run.Clusters[sentence : sentence+1] }
func allTopics(run *unsupervisedRun, sentence int) []int { return run.WordTopics[sentence] }

// commonestTopic returns the topic of most of a sentence's words, drawn at
// random from those that tie, or nothing if the sentence has no words.
func commonestTopic(run *unsupervisedRun, sentence int) []int {
	counts, most := map[int]int{}, 0
	var tied []int
	for _, topic := range run.WordTopics[sentence] {
		if counts[topic]++; counts[topic] > most {
			most, tied = counts[topic], nil
		}
		if counts[topic] == most {
			tied = append(tied, topic)
		}
	}
	if tied == nil {
		return nil
	}
	return []int{tied[rand.New(rand.NewPCG(uint64(run.Seed), uint64(sentence))).IntN(len(tied))]}
}

// sequences returns the labelled abstracts with the features of a set. Features
// that only a test fold has are numbered too, but get no weight.
func (d *data) sequences(set featureSet, chains []*unsupervisedRun, scheme []string) []linear.Sequence {
	var alphabet linear.Alphabet
	sequences := make([]linear.Sequence, len(d.labelled))
	sentence := 0
	for i, a := range d.labelled {
		for _, label := range a.Labels {
			names := d.baseline()[sentence]
			for _, chain := range chains {
				for _, value := range set.values(chain, sentence) {
					names = append(names, fmt.Sprint("chain ", chain.Seed, value))
				}
			}
			sequences[i].Items = append(sequences[i].Items, alphabet.Indicators(names))
			sequences[i].Labels = append(sequences[i].Labels, slices.Index(scheme, label))
			sentence++
		}
	}
	return sequences
}

// sentencePoints is the input of k-means.
type sentencePoints struct {
	vectors    []linear.Vector
	dimensions int
}

// pointsOf returns the sentences of the first so many abstracts as points.
func (d *data) pointsOf(abstracts int) sentencePoints {
	once, _ := d.points.LoadOrStore(abstracts, sync.OnceValue(func() sentencePoints { return d.newPoints(abstracts) }))
	return once.(func() sentencePoints)()
}

// newPoints gives each word that the sampler sees its count times the logarithm
// of its inverse sentence frequency, and each part of speech and the position
// bin a 1. It then scales each vector to unit length.
func (d *data) newPoints(abstracts int) sentencePoints {
	t := d.tokens()
	words := int32(t.Vocabulary.Len())
	frequencies := make([]float64, words)
	var forms linear.Alphabet
	var vectors []linear.Vector
	for s := range describe(d.sources[:abstracts]) {
		v := forms.Indicators(s.form)
		for i := range v {
			v[i].ID += words
		}
		for _, word := range slices.Sorted(slices.Values(s.words)) {
			switch id := t.Vocabulary.ID(word); {
			case id < 0 || t.skip[id]:
			case v[len(v)-1].ID == id:
				v[len(v)-1].Value++
			default:
				v = append(v, linear.Feature{ID: id, Value: 1})
				frequencies[id]++
			}
		}
		vectors = append(vectors, v)
	}
	for _, v := range vectors {
		for i, f := range v {
			if f.ID < words {
				v[i].Value *= float32(math.Log(float64(len(vectors)) / frequencies[f.ID]))
			}
		}
		length := float32(math.Sqrt(squaredLength(v)))
		for i := range v {
			v[i].Value /= length
		}
	}
	return sentencePoints{vectors, int(words) + forms.Len()}
}
