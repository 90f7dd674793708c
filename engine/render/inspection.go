package render

import (
	"cmp"
	"math"
	"strings"

	"untopic/engine/record"
)

// How much of a bundle the model page shows before the reader asks for more.
const (
	topicsShown       = 18
	zoneFormulaeShown = 8
)

// heatLevels is the number of shades in the stylesheet's heat map.
const heatLevels = 8

// Inspection returns a bundle as HTML, after figure 2 of the Boilerplate-LDA
// paper: each zone's words and formulae, the transitions and the topics.
func (r Renderer) Inspection(in record.Inspection) string {
	var m markup
	m.addf(`<p class="about identity">%s</p>`, r.Strings.Get("model_identity",
		"name", cmp.Or(in.Name, "untopic"), "model", in.ID, "sections", strings.Join(in.Sections, ", ")))

	m.addf(`<section><h2>%s</h2>`, r.Strings.Get("model_zones"))
	about := "model_zones_about"
	if len(in.ZoneWords) == 0 {
		about = "model_no_sampler"
	}
	m.addf(`<p class="about">%s</p><div class="zone-cards">`, r.Strings.Get(about))
	for i, zone := range in.Zones {
		m.addf(`<div class="zone-card %s"><h3><span class="name">%s</span></h3>`, r.ZoneClass(zone.Name), r.ZoneName(zone.Name))
		if zone.Description != "" {
			m.addf(`<p class="about">%s</p>`, capitalise(zone.Description))
		}
		if i < len(in.ZoneWords) {
			m.addf(`<p class="text">`)
			m.vocabulary(in.ZoneWords[i])
			m.addf(`</p>`)
		}
		if len(zone.Formulae) > 0 {
			m.addf(`<h4>%s</h4>`, r.Strings.Get("model_formulae"))
			m.list("formulae", zone.Formulae[:min(len(zone.Formulae), zoneFormulaeShown)])
		}
		m.addf(`</div>`)
	}
	m.addf(`</div></section>`)

	if len(in.Transitions) == len(in.Zones)+1 {
		r.heatMap(&m, in)
	}
	if len(in.Topics) > 0 {
		r.topics(&m, in.Topics)
	}
	return m.String()
}

// vocabulary lists a model's words. Those that stand for a class of tokens, such
// as "<year>", are set apart.
func (m *markup) vocabulary(words []string) {
	for i, word := range words {
		if i > 0 {
			m.addf(`, `)
		}
		if len(word) > 2 && word[0] == '<' && word[len(word)-1] == '>' {
			m.addf(`<span class="stand-in">%s</span>`, word[1:len(word)-1])
		} else {
			m.addf(`%s`, word)
		}
	}
}

func (r Renderer) heatMap(m *markup, in record.Inspection) {
	title := r.Strings.Get("model_transitions")
	m.addf(`<section><h2>%s</h2><p class="about">%s</p>`, title, r.Strings.Get("model_transitions_about"))
	m.addf(`<div class="scrolls" role="group" aria-label="%s" tabindex="0"><table class="heat"><thead><tr><td></td>`, title)
	for _, zone := range in.Zones {
		m.addf(`<th scope="col">%s</th>`, r.ZoneName(zone.Name))
	}
	m.addf(`<th scope="col">%s</th></tr></thead><tbody>`, r.Strings.Get("model_end"))
	row := func(name string, chances []float64) {
		m.addf(`<tr><th scope="row">%s</th>`, name)
		for _, p := range chances {
			// The square root keeps the many small chances apart.
			m.addf(`<td class="h%d">%.0f</td>`, min(int(math.Sqrt(p)*heatLevels), heatLevels-1), 100*p)
		}
		m.addf(`</tr>`)
	}
	row(r.Strings.Get("model_start"), in.Transitions[len(in.Zones)])
	for i, zone := range in.Zones {
		row(r.ZoneName(zone.Name), in.Transitions[i])
	}
	m.addf(`</tbody></table></div></section>`)
}

func (r Renderer) topics(m *markup, topics []record.Topic) {
	list := func(topics []record.Topic) {
		m.addf(`<ul class="topics">`)
		for _, topic := range topics {
			m.addf(`<li><span class="count">%.1f%%</span> <span>`, 100*topic.Share)
			m.vocabulary(topic.Words)
			m.addf(`</span></li>`)
		}
		m.addf(`</ul>`)
	}
	m.addf(`<section><h2>%s</h2><p class="about">%s</p>`, r.Strings.Get("model_topics"), r.Strings.Get("model_topics_about"))
	list(topics[:min(len(topics), topicsShown)])
	if more := len(topics) - topicsShown; more > 0 {
		m.addf(`<details><summary>%s</summary>`, r.Strings.Count("model_more_topics", more))
		list(topics[topicsShown:])
		m.addf(`</details>`)
	}
	m.addf(`</section>`)
}
