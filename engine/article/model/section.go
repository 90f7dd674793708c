package model

import (
	"errors"
	"slices"

	"untopic/engine/article/classify"
	"untopic/engine/article/layer"
	"untopic/engine/article/represent"
	"untopic/engine/article/sequence"
	"untopic/engine/bundle"
)

// Section names the section of a bundle that holds an article model.
const Section = "article"

func (m *Model) encode() []byte {
	var w bundle.Writer
	w.Text(m.Note)
	w.Text(string(m.Classifier))
	w.Bool(m.Displays)
	w.Int(len(m.Hierarchy))
	for _, t := range m.Hierarchy {
		w.Text(t.Name)
		w.Text(t.Parent)
	}
	if m.field != nil {
		m.field.Write(&w)
	} else {
		m.paper.write(&w)
	}
	var b bundle.Bundle
	b.Set(bundle.AboutSection, m.Encode())
	b.Set(Section, w.Bytes())
	return b.Encode()
}

// Load reads the bundle that [Train] returned. The model refers to data, which
// must not change afterwards.
func Load(data []byte) (*Model, error) {
	b, err := bundle.Open(data)
	if err != nil {
		return nil, err
	}
	if b.Get(Section) == nil {
		return nil, errors.New(`the bundle is not a model for articles: give one that "untopic article train" wrote`)
	}
	about, err := bundle.OpenAbout(b.Get(bundle.AboutSection))
	if err != nil {
		return nil, err
	}
	r := bundle.NewReader(Section+" section", b.Get(Section))
	m := &Model{ID: b.ID(), About: about, Note: r.Text(), Classifier: Classifier(r.Text()), Displays: r.Bool()}
	topics := r.Int()
	r.Require(topics <= layer.MaxTopics, "a smaller hierarchy")
	for known := map[string]bool{"": true}; topics > 0 && r.Err() == nil; topics-- {
		t := layer.Topic{Name: r.Text(), Parent: r.Text()}
		r.Require(known[t.Parent] && !known[t.Name], "each topic once, after its group")
		m.Hierarchy, known[t.Name] = append(m.Hierarchy, t), true
	}
	if m.Classifier == CRF {
		m.field = sequence.Read(r, len(m.Zones))
	} else {
		r.Require(m.Classifier == KNN || m.Classifier == Rocchio, "a classifier that this untopic knows")
		m.paper = readPaper(r, len(m.Zones))
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

func (p *paperModel) write(w *bundle.Writer) {
	w.Text(p.space.Combination.String())
	w.Bool(p.space.Supplied)
	w.Int(len(p.space.Elements))
	for _, e := range p.space.Elements {
		w.Text(string(e))
	}
	w.Texts(p.space.Features.Names())
	w.Int(int(p.decoder))
	bundle.PutArray(w, p.bigram.Counts)
	w.Int(p.setting.K)
	w.Float(p.setting.E)
	w.Int(len(p.stored.Examples))
	for i, example := range p.stored.Examples {
		w.Int(p.stored.Labels[i])
		for _, d := range example {
			w.Int(len(d))
			for _, e := range d {
				w.Int(int(e.Feature))
				w.Float(e.Probability)
			}
		}
	}
}

func readPaper(r *bundle.Reader, labels int) *paperModel {
	combination, err := represent.ParseCombination(r.Text())
	r.Require(err == nil, "representations that this untopic knows")
	p := &paperModel{space: &represent.Space{Combination: combination, Supplied: r.Bool()}}
	for _, e := range r.Texts() {
		p.space.Elements = append(p.space.Elements, represent.Selector(e))
	}
	for _, name := range r.Texts() {
		p.space.Features.Add(name)
	}
	p.decoder = classify.Decoder(r.Int())
	p.bigram = classify.Bigram{Labels: labels, Counts: bundle.Array[int32](r)}
	r.Require(p.decoder < classify.Decoders && len(p.bigram.Counts) == (labels+1)*labels && slices.Min(p.bigram.Counts) >= 0, "a bigram model")
	p.setting = classify.Setting{K: r.Int(), E: r.Float()}
	r.Require(classify.Grid{K: []int{max(p.setting.K, 1)}, E: []float64{p.setting.E}}.Check() == nil, "K and E within their limits")
	for n := r.Int(); n > 0 && r.Err() == nil; n-- {
		label := r.Int()
		r.Require(label < labels, "a known label")
		example := make(classify.Example, len(combination))
		for i := range example {
			example[i] = readDistribution(r, p.space.Features.Len())
		}
		p.stored.Examples, p.stored.Labels = append(p.stored.Examples, example), append(p.stored.Labels, label)
	}
	r.Require(p.setting.K > 0 || len(p.stored.Examples) == labels, "a centroid for each label")
	if r.Err() == nil {
		p.index()
	}
	return p
}

func readDistribution(r *bundle.Reader, features int) classify.Distribution {
	var d classify.Distribution
	for n, previous := r.Int(), -1; n > 0 && r.Err() == nil; n-- {
		feature, probability := r.Int(), r.Float()
		r.Require(previous < feature && feature < features && probability > 1e-100 && probability <= 1, "a distribution")
		d, previous = append(d, classify.Entry{Feature: int32(feature), Probability: probability}), feature
	}
	return d
}
