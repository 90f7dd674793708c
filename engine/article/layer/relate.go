package layer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"untopic/engine/article/document"
	"untopic/engine/article/interval"
)

// WriteRelationsXML writes the layer as the paper's tool does: each segment opens
// with an empty element for each element of the article that shares text with
// it, named by the general relation. The result is still a layer of the article.
func (d Draft) WriteRelationsXML(w io.Writer) error {
	return d.writeXML(w, func(b *bytes.Buffer, s document.Segment) {
		for _, link := range d.Document.Links(s.Span) {
			if general := link.Relation.General(); general != interval.Disjoint {
				fmt.Fprintf(b, "\n  <%s path=\"%s\" relation=\"%s\"/>", general, link.Path(), link.Relation)
			}
		}
		b.WriteString("\n  ")
	})
}

// WriteRelationsJSONL writes a line for each segment, with its relation to each
// element that it shares text with or meets, or to every element if all is set.
func (d Draft) WriteRelationsJSONL(w io.Writer, all bool) error {
	type relation struct {
		Path     string           `json:"path"`
		Relation string           `json:"relation"`
		General  interval.General `json:"general,omitempty"`
	}
	type line struct {
		ID        string     `json:"id"`
		Topic     string     `json:"topic"`
		Path      string     `json:"path"`
		Text      string     `json:"text"`
		Relations []relation `json:"relations"`
	}
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	for _, s := range d.Segments {
		out := line{ID: s.ID, Topic: s.Label, Path: d.Document.Container(s.Span).Path(), Text: d.Document.Prose(s.Span)}
		links := d.Document.Links(s.Span)
		if all {
			links = links[:0]
			for _, e := range d.Document.Elements {
				links = append(links, document.Link{Element: e, Relation: d.Document.Relate(s.Span, e.Span)})
			}
		}
		for _, link := range links {
			out.Relations = append(out.Relations, relation{link.Path(), link.Relation.String(), link.Relation.General()})
		}
		if err := encoder.Encode(out); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
