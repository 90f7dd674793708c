// Package jsondoc decodes one JSON input record, for files and the HTTP API
// alike. It stands apart from package formats so that the edge worker links no
// other reader.
package jsondoc

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/record"
)

// Decode reads an object with an optional "id", a string or a number, and
// either "text", "abstract" or "sentences". Names match in any letter case, and
// null counts as absent. The members of "metadata", and those that
// [fields.Named] or the selection know, become metadata.
//
// Beside a problem, the document holds whatever identifies the record.
func Decode(data []byte, selection fields.Selection) (record.Document, *record.Problem) {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(data, &members); err != nil || members == nil {
		if errors.As(err, new(*json.SyntaxError)) {
			return record.Document{}, invalid("the record is not valid JSON: %v", err)
		}
		return record.Document{}, invalid(`the record is %s; it must be an object such as {"text": "…"}`, kind(data))
	}
	textKeys := []string{"text", "abstract", "abstracttext", "abstractnote"}
	if selection.Column != "" {
		textKeys = []string{fields.Key(selection.Column)}
	}

	byKey := make(map[string]json.RawMessage, len(members))
	var others []fields.Field
	for _, name := range slices.Sorted(maps.Keys(members)) {
		key, value := fields.Key(name), members[name]
		if string(value) == "null" || name == "_id" || (key != name && members[key] != nil) { // "id" wins over "ID".
			continue
		}
		byKey[key] = value
		if key != "sentences" && !slices.Contains(textKeys, key) {
			others = append(others, fields.Field{Key: key, Value: display(value)})
		}
	}
	doc := selection.Document(fields.Named, others)
	doc.ID, doc.Text = "", ""
	if id := byKey["id"]; id != nil {
		if k := kind(id); k != aString && k != aNumber {
			return doc, invalid(`"id" is %s; it must be a string or a number`, k)
		}
		doc.ID = display(id)
	}
	problem := addMetadata(&doc, byKey["metadata"])
	if problem == nil {
		problem = addText(&doc, byKey, textKeys)
	}
	return doc, problem
}

func addMetadata(doc *record.Document, object json.RawMessage) *record.Problem {
	if object == nil {
		return nil
	}
	var members map[string]json.RawMessage
	if json.Unmarshal(object, &members) != nil {
		return invalid(`"metadata" is %s; it must be an object`, kind(object))
	}
	if doc.Metadata == nil && len(members) > 0 {
		doc.Metadata = make(map[string]string, len(members))
	}
	for name, value := range members {
		doc.Metadata[name] = display(value)
	}
	return nil
}

func addText(doc *record.Document, byKey map[string]json.RawMessage, textKeys []string) *record.Problem {
	found := false
	for _, key := range textKeys {
		value := byKey[key]
		switch {
		case value == nil:
			continue
		case json.Unmarshal(value, &doc.Text) != nil:
			return invalid(`%q is %s; it must be a string (a list of strings goes in "sentences")`, key, kind(value))
		case doc.Text != "":
			return nil
		}
		found = true
	}
	if list := byKey["sentences"]; list != nil {
		var sentences []*string
		if json.Unmarshal(list, &sentences) != nil || slices.Contains(sentences, nil) {
			return invalid(`"sentences" must be a list of strings`)
		}
		for _, sentence := range sentences {
			doc.Sentences = append(doc.Sentences, *sentence)
		}
		return nil
	}
	if found {
		return nil // The engine says that the text is empty.
	}
	wanted := `"text", "abstract" or "sentences"`
	if len(textKeys) == 1 {
		wanted = fmt.Sprintf("%q", textKeys[0])
	}
	return &record.Problem{Code: record.EmptyText, Message: "the record has no " + wanted}
}

func invalid(format string, args ...any) *record.Problem {
	return &record.Problem{Code: record.InvalidRecord, Message: fmt.Sprintf(format, args...)}
}

const (
	aString = "a string"
	aNumber = "a number"
)

// kind names the type of a valid JSON value.
func kind(value []byte) string {
	switch strings.TrimSpace(string(value))[0] {
	case '"':
		return aString
	case '{':
		return "an object"
	case '[':
		return "a list"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	}
	return aNumber
}

// display gives a value as a cell would show it. A number keeps its digits,
// however many there are.
func display(value json.RawMessage) string {
	var one string
	var many []string
	switch {
	case json.Unmarshal(value, &one) == nil:
		return one
	case json.Unmarshal(value, &many) == nil:
		return strings.Join(many, "; ")
	}
	return string(value)
}
