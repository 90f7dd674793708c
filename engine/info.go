package engine

import (
	"cmp"
	"slices"

	"untopic/engine/portable"
	"untopic/engine/record"
)

// Info says what the bundle knows.
func (m *Model) Info() record.ModelInfo {
	info := record.ModelInfo{
		ID:            m.id,
		Name:          m.about.Name,
		FormatVersion: m.bundle.Version,
		Languages:     slices.Clone(m.about.Languages),
		Zones:         slices.Clone(m.about.Zones),
		NamedZones:    m.about.NamedZones,
		Fields:        append([]string{}, m.fields()...),
	}
	for z := range info.Zones {
		info.Zones[z].Formulae = m.marker().Formulae(z)
	}
	for _, s := range m.bundle.Sections {
		info.Sections = append(info.Sections, s.Name)
	}
	return info
}

// Inspect adds the sampler's zones, transitions and topics to [Model.Info]. It
// reads all of the sampler's counts, which takes some milliseconds.
func (m *Model) Inspect() record.Inspection {
	const zoneWords, topicWords = 20, 10
	in := record.Inspection{ModelInfo: m.Info(), ZoneWords: [][]string{}, Transitions: [][]float64{}, Topics: []record.Topic{}}
	if m.sampler == nil {
		return in
	}
	if m.samplerHasZones() {
		for _, ids := range m.sampler.ZoneWords(zoneWords) {
			in.ZoneWords = append(in.ZoneWords, m.spell(ids))
		}
		in.Transitions = m.sampler.Transitions()
	}
	for _, row := range in.Transitions {
		for j, p := range row {
			row[j] = portable.Round(p)
		}
	}
	shares := m.sampler.TopicShares()
	for t, ids := range m.sampler.TopicWords(topicWords) {
		in.Topics = append(in.Topics, record.Topic{Share: portable.Round(shares[t]), Words: m.spell(ids)})
	}
	slices.SortStableFunc(in.Topics, func(a, b record.Topic) int { return cmp.Compare(b.Share, a.Share) })
	return in
}

func (m *Model) spell(ids []int32) []string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = m.words.Word(id)
	}
	return words
}

func (m *Model) zoneNames() []string {
	names := make([]string, len(m.about.Zones))
	for z, zone := range m.about.Zones {
		names[z] = zone.Name
	}
	return names
}
