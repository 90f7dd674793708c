package engine

// screen finds each sentence's clue.
func (a *annotation) screen() {
	a.clues = make([]clue, len(a.sentences))
	for i, s := range a.sentences {
		a.rec.Sentences[i].Heading = s.Heading
	}
}
