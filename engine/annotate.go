package engine

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"untopic/engine/corpus"
	"untopic/engine/foldin"
	"untopic/engine/record"
	"untopic/engine/screen"
	"untopic/engine/text"
)

// MaxTextLength is the most code points that a document may have.
const MaxTextLength = 200_000

// An annotation is a record in the making. Its lists have an entry for each
// sentence.
type annotation struct {
	*Model
	opts Options
	rec  Record

	counts    text.Counts
	sentences []text.Sentence
	ids, rows [][]int32 // each token's number in the vocabulary, and its labeller row
	headings  []screen.Heading
	clues     []clue
	// probabilities is nil for a sentence that gets no zone.
	probabilities [][]float64
	// switches holds each token's probability of being a zone word. It is nil
	// for a sentence that the sampler did not see.
	switches [][]float64
}

// Annotate returns the record of one document. A document that cannot be
// annotated gives a record with an Error. The time is linear in the text.
func (m *Model) Annotate(doc Document, opts Options) (rec Record) {
	defer func() {
		// Sections are not scanned on loading, so a bundle that was written
		// wrongly, checksum and all, shows only here.
		if fault := recover(); fault != nil {
			rec = record.Failed(doc, record.Internal, fmt.Sprintf("The engine failed (%v). The bundle may be faulty.", fault))
		}
	}()
	a := annotation{Model: m, opts: opts}
	if problem := a.read(doc); problem != nil {
		return record.Failed(doc, problem.Code, problem.Message)
	}
	a.screen()
	a.infer()
	a.decideZones()
	a.markBoilerplate()
	a.describe()
	return a.rec
}

// read checks the document, and splits it into the record's sentences.
func (a *annotation) read(doc Document) *record.Problem {
	if problem := a.checkOptions(a.opts); problem != nil {
		return problem
	}
	if doc.Text != "" {
		doc.Sentences = nil
	}
	length, valid := utf8.RuneCountInString(doc.Text)+max(len(doc.Sentences)-1, 0), utf8.ValidString(doc.Text)
	for _, s := range doc.Sentences {
		length, valid = length+utf8.RuneCountInString(s), valid && utf8.ValidString(s)
	}
	if length > MaxTextLength {
		return &record.Problem{Code: record.TextTooLong, Message: fmt.Sprintf(
			"The text has %d characters, and the most is %d. Give one abstract at a time.", length, MaxTextLength)}
	}

	a.rec = Record{ID: doc.ID, Model: a.id, Metadata: doc.Metadata, Warnings: []record.Problem{}}
	a.rec.Text, a.sentences = corpus.Source{Text: doc.Text, Sentences: doc.Sentences}.Split(a.settings)
	if len(a.sentences) == 0 || strings.TrimSpace(a.rec.Text) == "" {
		return &record.Problem{Code: record.EmptyText, Message: "There is no text to annotate."}
	}
	if !valid {
		a.warn(record.InvalidEncoding, "The text is not valid UTF-8, so some bytes were replaced by U+FFFD.")
	}
	a.counts = text.Count(a.rec.Text)
	a.ids, a.rows = corpus.Number(a.sentences, a.words)
	a.rec.Sentences = make([]record.Sentence, len(a.sentences))
	spans := newSpanner(a.rec.Text)
	for i, s := range a.sentences {
		span := spans.span(s.Start, s.End)
		a.rec.Sentences[i] = record.Sentence{Span: span, Words: a.counts.WordsIn(span.Text)}
	}
	for _, c := range a.opts.Corrections {
		if c.Sentence < 0 || c.Sentence >= len(a.sentences) {
			return invalidOption("A correction is for sentence %d, but the sentences are numbered 0 to %d.", c.Sentence, len(a.sentences)-1)
		}
	}
	return nil
}

// infer runs the labeller and the sampler over the sentences that make up the
// argument. The others would mislead both about its order and its subject.
func (a *annotation) infer() {
	var kept []int
	var ids, rows [][]int32
	for i, c := range a.clues {
		if !c.foreign && !c.aside {
			kept, ids, rows = append(kept, i), append(ids, a.ids[i]), append(rows, a.rows[i])
		}
	}
	a.probabilities, a.switches = make([][]float64, len(a.sentences)), make([][]float64, len(a.sentences))
	if len(kept) == 0 {
		return
	}
	var posterior foldin.Posterior
	if a.labeller != nil {
		posterior.Zones = a.labeller.Probabilities(rows)
	}
	if a.sampler != nil {
		var weights [][]float64
		if a.samplerHasZones() {
			weights = posterior.Zones
		}
		folded := a.sampler.Infer(ids, weights)
		if posterior.Boilerplate = folded.Boilerplate; a.labeller == nil {
			posterior.Zones = folded.Zones
		}
	}
	for k, p := range posterior.Zones {
		a.probabilities[kept[k]] = p
	}
	for k, p := range posterior.Boilerplate {
		a.switches[kept[k]] = p
	}
}

func (a *annotation) warn(code, message string) {
	a.rec.Warnings = append(a.rec.Warnings, record.Problem{Code: code, Message: message})
}

// A spanner turns byte offsets, given in rising order, into code points.
type spanner struct {
	text          string
	ascii         bool
	bytes, points int // the same place, in both units
}

func newSpanner(s string) spanner {
	return spanner{text: s, ascii: utf8.RuneCountInString(s) == len(s)}
}

func (s *spanner) span(start, end int) record.Span {
	span := record.Span{Start: start, End: end, Text: s.text[start:end]}
	if s.ascii {
		return span
	}
	span.Start = s.points + utf8.RuneCountInString(s.text[s.bytes:start])
	span.End = span.Start + utf8.RuneCountInString(span.Text)
	s.bytes, s.points = end, span.End
	return span
}
