package mine

import (
	"slices"

	"untopic/engine/phrases"
	"untopic/engine/portable"
)

// A candidate is a sequence of tokens that recurs, with how it is used.
type candidate struct {
	words []int32
	// children are the candidates that are a token longer at the end, in order of
	// that token. Prefix and suffix are a token shorter.
	children       []*candidate
	prefix, suffix *candidate

	count, abstracts float64
	// openings is the share of its uses that start a sentence.
	openings float64
	// runOns is the share that a content word follows which recurs in the abstract.
	runOns float64
	// titleRates and repeatRates hold, for each word, the smoothed share of uses
	// in which that word is also in the title, or elsewhere in the abstract.
	titleRates, repeatRates [phrases.MaxTokens]float32
	// stageBias and fieldBias are as [concentration] gives them.
	stageBias, fieldBias float64
	// stage is its commonest, with stageCount of its uses.
	stage      int
	stageCount float64

	// score is the log-odds of being boilerplate, or -Inf if it is no phrase.
	score float64
	// worth is what it adds to its parts over all abstracts, or 0 if that is little.
	worth float64
}

func (c *candidate) last() int32 { return c.words[len(c.words)-1] }

// child returns the candidate that is longer by the given word, or nil.
func (c *candidate) child(word int32) *candidate {
	i, found := slices.BinarySearchFunc(c.children, word, func(child *candidate, word int32) int { return int(child.last() - word) })
	if !found {
		return nil
	}
	return c.children[i]
}

// A counter finds the candidates by sorting the corpus's places a token at a
// time, as a radix sort of its suffixes would, and stops wherever too few
// abstracts are left. A candidate's places then lie together, in order.
type counter struct {
	*miner
	*stream
	offsets []int32 // by word, zero between calls of extend
	stages  []float64
}

// count fills in the miner's candidates.
func (m *miner) count() {
	c := counter{miner: m, stream: m.newStream(), offsets: make([]int32, len(m.roles))}
	c.stages = make([]float64, len(c.stageShares))
	places := make([]int32, 0, len(c.tokens))
	for i, t := range c.tokens {
		if t.word == gap || m.roles[t.word] < function {
			continue
		}
		if before := c.tokens[i-1].word; before == gap || m.roles[before] != hyphen {
			places = append(places, int32(i))
		}
	}
	m.root = &candidate{count: float64(len(c.tokens)), abstracts: float64(len(m.Documents))}
	c.extend(m.root, places)
	for _, candidate := range m.all {
		candidate.suffix = m.find(candidate.words[1:])
	}
}

// find returns the candidate with the given words, or nil.
func (m *miner) find(words []int32) *candidate {
	c := m.root
	for i := 0; i < len(words) && c != nil; i++ {
		c = c.child(words[i])
	}
	return c
}

// extend finds the descendants of a candidate that starts at the given places.
func (c *counter) extend(parent *candidate, places []int32) {
	length := len(parent.words)
	words, groups := c.groupByWord(places, length)
	for i, word := range words {
		child := c.tally(parent, word, groups[i])
		if child == nil {
			groups[i] = nil
			continue
		}
		parent.children, c.all = append(parent.children, child), append(c.all, child)
	}
	groups = slices.DeleteFunc(groups, func(group []int32) bool { return group == nil })
	for i := 0; i < len(groups) && length+1 < phrases.MaxTokens; i++ {
		c.extend(parent.children[i], groups[i])
	}
}

// groupByWord groups places by the word that stands a distance after them.
func (c *counter) groupByWord(places []int32, distance int) (words []int32, groups [][]int32) {
	next := make([]uint16, len(places))
	for i, place := range places {
		next[i] = c.tokens[int(place)+distance].word
	}
	for _, word := range next {
		if word == gap {
			continue
		}
		if c.offsets[word]++; c.offsets[word] == 1 {
			words = append(words, int32(word))
		}
	}
	slices.Sort(words)
	sorted, start := make([]int32, len(places)), int32(0)
	groups = make([][]int32, len(words))
	for i, word := range words {
		end := start + c.offsets[word]
		groups[i], c.offsets[word], start = sorted[start:end], start, end
	}
	for i, word := range next {
		if word != gap {
			sorted[c.offsets[word]] = places[i]
			c.offsets[word]++
		}
	}
	for _, word := range words {
		c.offsets[word] = 0
	}
	return words, groups
}

// tally returns the candidate that stands at the given places, or nil if they
// are in too few abstracts.
func (c *counter) tally(parent *candidate, word int32, places []int32) *candidate {
	if len(places) < c.minAbstracts {
		return nil
	}
	var (
		abstracts, openings, runOns, withTitle float64
		inTitles, repeats                      [phrases.MaxTokens]float64
		fields                                 [maxFields]float64
	)
	clear(c.stages)
	length, previous := int32(len(parent.words)+1), int32(-1)
	for _, place := range places {
		first := c.tokens[place]
		if first.abstract != previous {
			abstracts, previous = abstracts+1, first.abstract
			fields[c.fields[first.abstract]]++
		}
		c.stages[first.stage]++
		openings += first.has(opening)
		if next := c.tokens[place+length]; next.word != gap && c.roles[next.word] == content {
			runOns += next.has(repeated)
		}
		withTitle += first.has(titled)
		for i, t := range c.tokens[place : place+length] {
			inTitles[i] += t.has(inTitle)
			repeats[i] += t.has(repeated)
		}
	}
	if abstracts < float64(c.minAbstracts) {
		return nil
	}
	count, stageCount := float64(len(places)), slices.Max(c.stages)
	found := &candidate{
		words: append(slices.Clip(parent.words), word), prefix: parent,
		count: count, abstracts: abstracts, openings: openings / count, runOns: runOns / count,
		stageBias: concentration(c.stages, c.stageShares), fieldBias: concentration(fields[:], c.fieldShares),
		stage: slices.Index(c.stages, stageCount), stageCount: stageCount,
	}
	// A word's rates are drawn a little towards those of a typical content word,
	// and its rates within a phrase towards its own.
	for i, word := range found.words {
		title, repeat, weight := typicalTitleRate, typicalRepeatRate, 2.0
		if single := c.root.child(word); length > 1 && single != nil {
			title, repeat, weight = float64(single.titleRates[0]), float64(single.repeatRates[0]), 10
		}
		weight *= count / abstracts
		found.titleRates[i] = float32((inTitles[i] + float64(weight*title)) / (withTitle + weight))
		found.repeatRates[i] = float32((repeats[i] + float64(weight*repeat)) / (count + weight))
	}
	if withTitle == 0 && length == 1 {
		found.titleRates[0] = 0
	}
	return found
}

const (
	typicalTitleRate  = 0.1
	typicalRepeatRate = 0.4
)

// has returns 1 if the token has the trait, and otherwise 0.
func (t token) has(wanted trait) float64 { return float64(min(t.traits&wanted, 1)) }

// concentration says how much counts crowd into few classes, given each class's
// share of the corpus: 0 for an even spread, and -log(share) for one class. It is
// the Rényi divergence of order 2, estimated from pairs of distinct uses so that
// a rare sequence does not seem more concentrated than it is.
func concentration(counts, shares []float64) float64 {
	const minShare = 0.02 // keeps a tiny class from outweighing all else
	total, pairs := 0.0, 0.0
	for i, n := range counts {
		total += n
		pairs += float64(n*(n-1)) / max(shares[i], minShare)
	}
	return portable.Log(max(pairs/float64(total*(total-1)), 1))
}
