package formats

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"untopic/engine/formats/charset"
	"untopic/engine/formats/fields"
)

// A tagging describes a format in which a line starts with a tag, or else
// continues the line before: RIS, MEDLINE and Web of Science plain text.
type tagging struct {
	schema fields.Schema
	// cut splits a tagged line. The tag is in lower case.
	cut func(line string) (tag, value string, ok bool)
	// first opens a record. last closes one, if the format has such a tag.
	first, last string
	// outside lists the tags that stand between records.
	outside []string
	// lists names the tags under which each line is a value of its own.
	lists []string
	// derive adds fields that the format hides within others. It may be nil.
	derive func(values []fields.Field) []fields.Field
}

// risTagging reads "AB  - value". Some tools leave out one of the spaces, which
// is only believed of a file that starts so: "UK - based" may begin a line.
func risTagging() tagging {
	narrow := false
	return tagging{
		schema: fields.Schema{
			Abstract: []string{"ab", "n2"}, PMID: []string{"pmid", "pm"}, DOI: []string{"do", "doi"},
			Title: []string{"ti", "t1"}, Year: []string{"py", "y1", "da"}, Journal: []string{"jf", "t2", "jo", "ja", "j2"},
		},
		cut: func(line string) (string, string, bool) {
			tag, gap, value, ok := cutDashed(line)
			narrow = narrow || (ok && tag == "ty" && gap == 1)
			return tag, value, ok && (gap == 2 || (gap == 1 && (narrow || tag == "er")))
		},
		first: "ty", last: "er", lists: []string{"kw", "au"},
		derive: func(values []fields.Field) []fields.Field {
			// RIS has no tag for the PMID, and each database borrows another.
			tag := ""
			switch origin := strings.ToLower(fields.All(values, "db", " ") + fields.All(values, "dp", " ")); {
			case strings.Contains(origin, "scopus"):
				tag = "c2"
			case strings.Contains(origin, "pubmed"), strings.Contains(origin, "nlm"):
				tag = "an"
			}
			return append(values, fields.Field{Key: "pmid", Value: fields.All(values, tag, " ")})
		},
	}
}

// medlineTagging reads "PMID- value" and "AB  - value".
func medlineTagging() tagging {
	return tagging{
		schema: fields.Schema{
			Abstract: []string{"ab", "oab"}, PMID: []string{"pmid"}, DOI: []string{"doi"},
			Title: []string{"ti", "bti", "tt"}, Year: []string{"dp"}, Journal: []string{"jt", "ta", "bti"},
		},
		cut: func(line string) (string, string, bool) {
			tag, gap, value, ok := cutDashed(line)
			return tag, value, ok && len(tag)+gap == len("PMID")
		},
		derive: func(values []fields.Field) []fields.Field {
			for _, v := range values {
				if doi, ok := strings.CutSuffix(v.Value, " [doi]"); ok && (v.Key == "lid" || v.Key == "aid") {
					return append(values, fields.Field{Key: "doi", Value: doi})
				}
			}
			return values
		},
	}
}

// wosSchema serves Web of Science's plain text and its tables. ID holds keywords.
var wosSchema = fields.Schema{
	Abstract: []string{"ab"}, PMID: []string{"pm"}, DOI: []string{"di"},
	Title: []string{"ti"}, Year: []string{"py", "ea"}, Journal: []string{"so"},
}

// wosTagging reads "AB value".
func wosTagging() tagging {
	return tagging{
		schema: wosSchema,
		cut: func(line string) (string, string, bool) {
			tag, value, _ := strings.Cut(line, " ")
			return strings.ToLower(tag), value, len(tag) == 2 && isTag(tag)
		},
		first: "pt", last: "er", outside: []string{"fn", "vr", "ef"}, lists: []string{"au", "af", "c1", "cr"},
	}
}

// cutDashed splits a tag, gap spaces, a dash and a value.
func cutDashed(line string) (tag string, gap int, value string, ok bool) {
	padded, value, ok := strings.Cut(line, "-")
	tag = strings.TrimRight(padded, " ")
	if !ok || !isTag(tag) || (value != "" && value[0] != ' ' && value[0] != '\t' && tag == padded) {
		return "", 0, "", false
	}
	return strings.ToLower(tag), len(padded) - len(tag), value, true
}

func isTag(s string) bool {
	return len(s) >= 2 && len(s) <= 4 && isLetter(s[0]) &&
		!strings.ContainsFunc(s, func(r rune) bool { return r > 'z' || (!isLetter(byte(r)) && (r < '0' || r > '9')) })
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// A taggedRecord is a record that is being read.
type taggedRecord struct {
	line   int
	opened bool // by the format's first tag
	tags   []string
	values [][]string // the lines under each tag
}

func (f *file) readTagged(lines *charset.Lines, format tagging) error {
	var r taggedRecord
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if len(r.tags) > 0 && lines.Number()-r.line > MaxRecordLines {
			return fmt.Errorf("line %d: the record has more than the limit of %d lines", r.line, MaxRecordLines)
		}
		tag, value, tagged := format.cut(line)
		if tagged && format.first == "" {
			format.first = tag // PubMed starts a record with PMID, and ERIC with OWN.
		}
		if tagged && (tag == format.last || (tag == format.first && r.opened)) {
			if err := f.emitTagged(r, format, nil); err != nil {
				return err
			}
			r = taggedRecord{}
		}
		switch last := len(r.tags) - 1; {
		case !tagged && last >= 0:
			r.values[last] = append(r.values[last], line)
		case !tagged, tag == format.last, last < 0 && slices.Contains(format.outside, tag):
		default:
			if last < 0 {
				r.line = lines.Number()
			}
			r.opened = r.opened || tag == format.first
			r.tags, r.values = append(r.tags, tag), append(r.values, []string{value})
		}
	}
	if err := lines.Err(); err != nil || len(r.tags) == 0 {
		return err
	}
	var fault error
	if last := len(r.tags) - 1; format.last != "" {
		f.warn(r.line, "the last record has no ER line, so the file may be cut short")
		if slices.Contains(f.AbstractKeys(format.schema), r.tags[last]) && !strings.HasSuffix(unwrap(r.values[last]), ".") {
			fault = errors.New("the file ends in the middle of the abstract")
		}
	}
	return f.emitTagged(r, format, fault)
}

func (f *file) emitTagged(r taggedRecord, format tagging, fault error) error {
	if len(r.tags) == 0 {
		return nil
	}
	values := make([]fields.Field, len(r.tags))
	for i, tag := range r.tags {
		if values[i] = (fields.Field{Key: tag, Value: unwrap(r.values[i])}); slices.Contains(format.lists, tag) {
			values[i].Value = joinFilled(r.values[i], "; ")
		}
	}
	// Some tools repeat the abstract's tag for each paragraph.
	abstract := fields.Field{Key: "ab", Value: fields.All(values, "ab", paragraphBreak)}
	values = append(slices.DeleteFunc(values, func(v fields.Field) bool { return v.Key == "ab" }), abstract)
	if format.derive != nil {
		values = format.derive(values)
	}
	return f.emitFields(r.line, format.schema, values, fault)
}

const paragraphBreak = "\n\n"

// unwrap joins the lines of a value. If they are all short, they were wrapped
// and only an empty one ends a paragraph. Otherwise each is a paragraph.
func unwrap(lines []string) string {
	const longestWrapped = 200
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > longestWrapped }) {
		return joinFilled(lines, paragraphBreak)
	}
	var paragraphs []string
	for len(lines) > 0 {
		end := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		if end < 0 {
			end = len(lines) - 1
		}
		paragraphs, lines = append(paragraphs, strings.Join(lines[:end+1], " ")), lines[end+1:]
	}
	return joinFilled(paragraphs, paragraphBreak)
}

// joinFilled joins the parts that are not blank, each made one line.
func joinFilled(parts []string, separator string) string {
	filled := make([]string, 0, len(parts))
	for _, part := range parts {
		if part = fields.OneLine(part); part != "" {
			filled = append(filled, part)
		}
	}
	return strings.Join(filled, separator)
}
