package mine

import (
	"math"

	"untopic/engine/phrases"
)

// words describes each word of the vocabulary by itself.
func (m *miner) words(threshold float64) []phrases.Word {
	words := make([]phrases.Word, len(m.roles))
	for id, r := range m.roles {
		words[id] = phrases.Word{Function: r == function, Strength: math.Inf(-1)}
	}
	for _, single := range m.root.children {
		words[single.last()].Strength = single.score - threshold
	}
	subject := func(sentence []int32, i int) float64 {
		if i < 0 || i == len(sentence) || sentence[i] >= 0 && (m.roles[sentence[i]] != content || words[sentence[i]].Strength >= 0) {
			return 0
		}
		return 1
	}
	uses := make([]float64, len(words))
	for _, d := range m.Documents {
		for _, sentence := range d.Sentences {
			for i, word := range sentence {
				if word >= 0 {
					uses[word]++
					words[word].Before += subject(sentence, i-1)
					words[word].After += subject(sentence, i+1)
				}
			}
		}
	}
	// The shares of a rare word are drawn towards that of a typical one.
	const typicalShare, weight = 1.0 / 3, 10
	for id := range words {
		words[id].Before = (words[id].Before + weight*typicalShare) / (uses[id] + weight)
		words[id].After = (words[id].After + weight*typicalShare) / (uses[id] + weight)
	}
	return words
}
