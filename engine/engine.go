// Package engine annotates scientific abstracts: it says what each sentence
// does (its zone), and which words are boilerplate rather than subject matter.
//
//	model, err := assets.Model() // or engine.Load(bytesOfABundle)
//	…
//	rec := model.Annotate(engine.Document{Text: abstract}, engine.Options{})
//
// The page, the widget, the edge worker and the command line all call this
// package, and a bundle gives the same record on every platform.
package engine

import (
	"errors"
	"fmt"

	"untopic/engine/bundle"
	"untopic/engine/foldin"
	"untopic/engine/labeller"
	"untopic/engine/phrases"
	"untopic/engine/record"
	"untopic/engine/structure"
	"untopic/engine/text"
	"untopic/engine/vocab"
)

// The types of the contract, which package record describes.
type (
	// A Document is one abstract to annotate.
	Document = record.Document
	// Options adjust one annotation. The zero value is the usual choice.
	Options = record.Options
	// A Record is the annotation of one document.
	Record = record.Record
)

// A Model is a loaded bundle. It is safe for concurrent use.
type Model struct {
	id       string
	bundle   *bundle.Bundle
	about    bundle.About
	settings text.Settings
	words    *vocab.Vocabulary

	// Each of these is nil if the bundle lacks its section.
	sampler  *foldin.Model
	labeller *labeller.Labeller
	phrases  *phrases.Model
	norms    *structure.Norms
}

// Load verifies a bundle and reads it in place, so data must not change
// afterwards. The error says what is wrong with it, and what to do.
func Load(data []byte) (*Model, error) { return load(bundle.Open(data)) }

// LoadTrusted is [Load] without the checksum, and takes microseconds. It is for
// a bundle that was compiled into the program.
func LoadTrusted(data []byte) (*Model, error) { return load(bundle.OpenTrusted(data)) }

func load(b *bundle.Bundle, err error) (*Model, error) {
	if err != nil {
		return nil, err
	}
	m := &Model{id: b.ID(), bundle: b}
	if m.about, err = bundle.OpenAbout(b.Get(bundle.AboutSection)); err != nil {
		return nil, err
	}
	if b.Get(vocab.Section) == nil {
		return nil, errors.New(`the bundle is not a model of abstracts; one of whole articles is for "untopic article annotate"`)
	}
	if m.words, err = vocab.Open(b.Get(vocab.Section)); err != nil {
		return nil, err
	}
	for _, err := range []error{
		optional(b, text.Section, text.OpenSettings, &m.settings),
		optional(b, foldin.Section, foldin.Open, &m.sampler),
		optional(b, labeller.Section, labeller.Open, &m.labeller),
		optional(b, phrases.Section, phrases.Open, &m.phrases),
		optional(b, structure.Section, structure.Open, &m.norms),
	} {
		if err != nil {
			return nil, err
		}
	}
	if name := m.misfit(); name != "" {
		return nil, fmt.Errorf("%w: its %s section does not fit its zones or its vocabulary; train it again", bundle.ErrCorrupt, name)
	}
	return m, nil
}

// optional opens a section into dst, if the bundle has it.
func optional[T any](b *bundle.Bundle, name string, open func([]byte) (T, error), dst *T) (err error) {
	if data := b.Get(name); data != nil {
		*dst, err = open(data)
	}
	return err
}

// misfit names a section that was made for other zones or words, if any.
func (m *Model) misfit() string {
	zones := len(m.about.Zones)
	switch {
	case m.sampler != nil && (!m.samplerHasZones() && (m.labeller == nil || m.sampler.Zones() != 1) || m.sampler.VocabularySize() != m.words.Len()):
		return foldin.Section
	case m.labeller != nil && (m.labeller.Zones != zones || m.labeller.Rows != labeller.RowCount(m.words)):
		return labeller.Section
	case m.phrases != nil && m.phrases.VocabularySize() != m.words.Len():
		return phrases.Section
	case m.norms != nil && m.norms.Zones() != zones:
		return structure.Section
	}
	return ""
}

// samplerHasZones reports whether the sampler's zones are the bundle's. Beside a
// labeller for a user's own scheme they are pooled into one, and only serve to
// find boilerplate.
func (m *Model) samplerHasZones() bool { return m.sampler.Zones() == len(m.about.Zones) }
