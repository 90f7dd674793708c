package engine

import (
	"slices"

	"untopic/engine/screen"
)

// screen finds each sentence's heading and clue, and warns of text that is not
// what the models expect.
func (a *annotation) screen() {
	source := a.rec.Text
	a.headings = screen.Headings(a.sentences)
	asides := screen.Asides(source, a.sentences, a.headings)
	foreign := screen.Foreign(source, a.sentences, a.ids, asides, a.words)
	if screen.Declared(a.opts.Language, a.about.Languages) {
		foreign = slices.Repeat([]bool{true}, len(a.sentences))
	}
	a.rec.Warnings = append(a.rec.Warnings, screen.Warnings(source, a.sentences, asides, foreign)...)

	a.clues = make([]clue, len(a.sentences))
	hasAside := a.asideZone() >= 0
	for i, h := range a.headings {
		a.rec.Sentences[i].Heading = h.Text
		a.clues[i] = clue{foreign: foreign[i], aside: asides[i] && hasAside, allowed: a.zoneIndices(h.Allows)}
	}
}

// zoneIndices returns those of the bundle's zones that are in a set.
func (m *Model) zoneIndices(set screen.Zones) []int {
	var indices []int
	for z, zone := range m.about.Zones {
		if set.Has(zone.Name) {
			indices = append(indices, z)
		}
	}
	return indices
}
