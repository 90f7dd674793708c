package labelled

import (
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"untopic/engine/record"
	"untopic/engine/render"
	"untopic/engine/text"
)

// A Sample draws abstracts from a stream, each with the same chance, to be
// labelled. It keeps only those drawn so far (reservoir sampling).
type Sample struct {
	size, seen int
	seed       uint64
	random     *rand.Rand
	drawn      []record.Document
}

// NewSample returns a sample that will hold at most size abstracts. The same
// seed and the same stream give the same sample.
func NewSample(size int, seed uint64) *Sample {
	return &Sample{size: size, seed: seed, random: rand.New(rand.NewPCG(seed, 0))}
}

// Offer gives one abstract its chance.
func (s *Sample) Offer(doc record.Document) {
	s.seen++
	if len(s.drawn) < s.size {
		s.drawn = append(s.drawn, doc)
	} else if i := s.random.IntN(s.seen); i < s.size {
		s.drawn[i] = doc
	}
}

// Len returns the number of abstracts drawn.
func (s *Sample) Len() int { return len(s.drawn) }

// Seen returns the number of abstracts offered.
func (s *Sample) Seen() int { return s.seen }

// WriteCSV writes a sheet with a row for each sentence and empty cells for the
// labels. It shows nothing of what a model thinks. The abstracts come in a random
// order, so that those of a half-finished sheet are a random sample too.
//
// The ids are the sheet's own, as spreadsheets mangle long numbers and files
// repeat ids; the abstract's is in source_id. The file opens with a byte order
// mark, without which Excel does not read UTF-8.
func (s *Sample) WriteCSV(w io.Writer, settings text.Settings) error {
	rows := [][]string{slices.Concat(columns[:fieldColumn], []string{"source_id"})}
	for n, i := range rand.New(rand.NewPCG(s.seed, 1)).Perm(len(s.drawn)) {
		for j, sentence := range split(s.drawn[i], settings) {
			rows = append(rows, render.SafeRow([]string{fmt.Sprintf("a%04d", n+1), strconv.Itoa(j + 1), sentence, "", "", s.drawn[i].ID}))
		}
	}
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// split returns a document's sentences as they are displayed, each on one line. A
// heading on a line of its own joins the sentence below it.
func split(doc record.Document, settings text.Settings) []string {
	sentences := slices.Clone(doc.Sentences)
	if doc.Text != "" {
		whole := strings.ToValidUTF8(doc.Text, "\uFFFD")
		sentences = nil
		for _, s := range text.Split(whole, settings) {
			sentence := whole[s.Start:s.End]
			if s.Heading != "" && !strings.Contains(text.Display(sentence), s.Heading) {
				sentence = s.Heading + ": " + sentence
			}
			sentences = append(sentences, sentence)
		}
	}
	for i, sentence := range sentences {
		sentences[i] = strings.Join(strings.Fields(text.Display(strings.ToValidUTF8(sentence, "\uFFFD"))), " ")
	}
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}
