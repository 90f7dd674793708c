package mine

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"

	"untopic/engine/portable"
)

const (
	formulaeEach       = 12
	minFormulaTokens   = 3
	minFormulaStrength = 1.5
	// minZoneShare is the share of a formula's uses that are in its zone.
	minZoneShare = 0.6
)

// formulae returns each zone's formulae: its strong, whole phrases, preferring
// those that are common, long and used in many fields, without near-duplicates.
func (m *miner) formulae(threshold float64) [][]string {
	if len(m.zones) == 0 {
		return nil
	}
	fragments := m.fragments()
	byZone := make([][]*candidate, len(m.zones))
	for _, c := range m.all {
		if c.score-threshold >= minFormulaStrength && len(c.words) >= minFormulaTokens &&
			c.stageCount >= minZoneShare*c.count && !m.zones[c.stage].Aside && !fragments[c] {
			byZone[c.stage] = append(byZone[c.stage], c)
		}
	}
	lists := make([][]string, len(m.zones))
	for zone, list := range byZone {
		slices.SortStableFunc(list, func(a, b *candidate) int { return cmp.Compare(b.merit(), a.merit()) })
		var chosen []*candidate
		for _, c := range list {
			if len(chosen) < formulaeEach && !slices.ContainsFunc(chosen, func(other *candidate) bool { return m.alike(c, other) }) {
				chosen = append(chosen, c)
			}
		}
		slices.SortStableFunc(chosen, func(a, b *candidate) int { return cmp.Compare(b.stageCount, a.stageCount) })
		for _, c := range chosen {
			lists[zone] = append(lists[zone], m.spell(c.words))
		}
	}
	return lists
}

// merit is the log of a formula's uses, with allowances for length and breadth.
func (c *candidate) merit() float64 {
	return portable.Log(c.stageCount) + float64(3.5*portable.Log(float64(len(c.words)))) + c.openings - c.fieldBias
}

// fragments returns the candidates that branch too little at an edge to stand
// alone: one neighbour takes over half of their uses, as "to" does after "the aim
// was", or three content words do, as the forms of "pave" do before "the way for".
func (m *miner) fragments() map[*candidate]bool {
	type edge struct {
		*candidate
		left bool
	}
	fragments, neighbours := map[*candidate]bool{}, map[edge][]float64{}
	note := func(e edge, word int32, count float64) {
		if e.candidate == nil || len(e.words) < minFormulaTokens || m.roles[word] == comma {
			return
		}
		if m.roles[word] == content {
			top := append(neighbours[e], count)
			slices.Sort(top)
			neighbours[e] = top[max(len(top)-3, 0):]
			count = floats.Sum(neighbours[e])
		}
		if 2*count > e.count {
			fragments[e.candidate] = true
		}
	}
	for _, c := range m.all {
		note(edge{c.prefix, false}, c.last(), c.count)
		note(edge{c.suffix, true}, c.words[0], c.count)
	}
	return fragments
}

// alike reports whether two formulae are variants: they end on the same content
// word, or most of the shorter one's tokens are in the other.
func (m *miner) alike(a, b *candidate) bool {
	if len(a.words) > len(b.words) {
		a, b = b, a
	}
	shared := 0
	for _, word := range a.words {
		if slices.Contains(b.words, word) {
			shared++
		}
	}
	return 5*shared > 3*len(a.words) || m.lastStem(a) == m.lastStem(b)
}

// lastStem returns the first letters of a phrase's last content word, which in
// most languages are what its inflections share.
func (m *miner) lastStem(c *candidate) string {
	const stemLetters = 4
	for m.roles[c.last()] != content {
		c = c.prefix
	}
	letters := []rune(m.Vocabulary.Word(c.last()))
	return string(letters[:min(len(letters), stemLetters)])
}

// spell writes words out with the spaces that belong between them.
func (m *miner) spell(words []int32) string {
	var b strings.Builder
	tied := true
	for _, id := range words {
		word := m.Vocabulary.Word(id)
		first, _ := utf8.DecodeRuneInString(word)
		if !tied && m.roles[id] >= function && first != '\'' && word != "n't" && !isSpaceless(first) {
			b.WriteByte(' ')
		}
		b.WriteString(word)
		tied = m.roles[id] == hyphen || isSpaceless(first)
	}
	return b.String()
}
