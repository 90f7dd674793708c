package phrases

// The features of a conditional random field over a sentence's marks.
const (
	// A content word within a mark.
	contentWord   = iota
	ownStrength   // its strength by itself
	contentCover  // how strongly a phrase covers it
	bestStrength  // the greater of those two, where it is positive
	switchLeaning // its switch
	inName        // it is part of a name

	// Other tokens within a mark.
	functionWord
	functionCover
	subjectBefore // how often the function word follows subject matter
	subjectAfter  // how often it precedes it
	commaToken
	commaCover
	hyphenToken

	// An edge between the words of a term.
	cutsTerm
	// A mark that starts on the last word before a comma, after a content word.
	takesTail

	// The features of a mark's start, and the same again for its end.
	atStart
	atEnd        = atStart + edgeFeatures
	featureCount = atEnd + edgeFeatures
)

// The features of an edge. Most say which class of token is just within the mark,
// and which is just beyond it.
const (
	functionByStop = iota
	functionByFunction
	functionByContent
	contentByStop
	contentByFunction
	contentByContent
	cutsPhrase // how strongly a phrase spans the edge
	// Between content words, how often the inner word has subject matter on that
	// side, as an adjective has after it, and how often the outer word has.
	innerHabit
	outerHabit
	edgeFeatures
)

// weights holds a weight for each feature.
type weights [featureCount]float64

// scores says what a token adds by being in a mark, by being its first token, and
// by being its last.
type scores struct{ inside, open, close float64 }

// impossible is the score of what no mark may do. It is finite so that sums of it
// stay ordered.
const impossible = -1e9

// score appends the scores of each token to an empty slice.
func (w *weights) score(dst []scores, tokens []facts) []scores {
	var none facts
	for i := range tokens {
		before, t, after := &none, &tokens[i], &none
		if i > 0 {
			before = &tokens[i-1]
		}
		if i+1 < len(tokens) {
			after = &tokens[i+1]
		}
		s := scores{w.inside(t), impossible, impossible}
		if t.class.isWord() && !t.joined {
			s.open = w.edge(atStart, t, before, t, t.habits.before(), before.habits.after())
			if before.class == content && after.class == comma {
				s.open += w[takesTail]
			}
		}
		if t.class.isWord() && !after.joined {
			s.close = w.edge(atEnd, t, after, after, t.habits.after(), after.habits.before())
		}
		dst = append(dst, s)
	}
	return dst
}

func (w *weights) inside(t *facts) float64 {
	switch t.class {
	case content:
		sum := w[contentWord] + float64(w[ownStrength]*t.own.strength()) + float64(w[contentCover]*t.best.cover()) +
			float64(w[bestStrength]*max(max(t.own, t.best).strength(), 0)) + float64(w[switchLeaning]*t.leaning)
		if t.name {
			sum += w[inName]
		}
		return sum
	case function:
		return w[functionWord] + float64(w[functionCover]*t.best.cover()) +
			float64(w[subjectBefore]*t.habits.before()) + float64(w[subjectAfter]*t.habits.after())
	case comma:
		return w[commaToken] + float64(w[commaCover]*t.best.cover())
	case hyphen:
		return w[hyphenToken]
	default:
		return impossible
	}
}

// edge scores a mark's edge, given the tokens on its two sides and the later of
// those.
func (w *weights) edge(side int, inner, outer, later *facts, innerShare, outerShare float64) float64 {
	kind := functionByStop
	if inner.class == content {
		kind = contentByStop
	}
	if outer.class.isWord() {
		kind += 1 + int(outer.class-function)
	}
	sum := w[side+kind] + float64(w[side+cutsPhrase]*later.link.cover())
	if kind == contentByContent {
		sum += float64(w[side+innerHabit]*innerShare) + float64(w[side+outerHabit]*outerShare)
		if later.tied {
			sum += w[cutsTerm]
		}
	}
	return sum
}
