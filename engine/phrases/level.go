package phrases

import "math"

// A strength is the log-odds that a sequence of words is boilerplate, less those
// of a borderline one.
const (
	// MinStrength is that of the weakest phrase of several tokens that is worth
	// keeping. From MaxStrength up, all phrases mark alike.
	MinStrength = -1.0
	MaxStrength = 4.0
	// minWordStrength is that of plain subject matter, and of unknown words.
	minWordStrength = -5.0
	strengthStep    = 1.0 / 3
)

// A level says what a node of the trie stands for. From weakestLevel up, it is
// a strength.
type level uint8

const (
	prefixLevel   level = iota // only the start of longer phrases
	termLevel                  // a pair of words that name a subject
	functionLevel              // a function word
	weakestLevel
)

func levelOf(strength float64) level {
	return weakestLevel + level(math.Round((min(max(strength, minWordStrength), MaxStrength)-minWordStrength)/strengthStep))
}

func (l level) strength() float64 {
	return minWordStrength + float64(float64(max(l, weakestLevel)-weakestLevel)*strengthStep)
}

// cover returns how far a level's strength exceeds that of no phrase at all.
func (l level) cover() float64 { return covers[l] }

var covers = func() (table [math.MaxUint8 + 1]float64) {
	for l := range table {
		table[l] = max(level(l).strength()-(MinStrength-strengthStep), 0)
	}
	return table
}()

// habits holds a word's [Word.Before] and [Word.After], in four bits each.
type habits uint8

const habitSteps = 15

func habitsOf(w Word) habits {
	return habits(math.Round(w.Before*habitSteps))<<4 | habits(math.Round(w.After*habitSteps))
}

func (h habits) before() float64 { return float64(h>>4) * (1.0 / habitSteps) }
func (h habits) after() float64  { return float64(h&15) * (1.0 / habitSteps) }
