package jsondoc

import (
	"encoding/json"
	"strings"
	"testing"

	"untopic/engine/formats/fields"
)

var cases = map[string]string{
	`{"id": 12345678901234567890, "text": " a "}`:        `{"id":"12345678901234567890","text":" a "}`,
	`{"ID": "x", "Abstract": "a", "text": null}`:         `{"id":"x","text":"a"}`,
	`{"id": "x", "_id": {}, "text": "", "abstract":"a"}`: `{"id":"x","text":"a"}`,
	`{"_id": {"$oid": "5f"}, "text": "a"}`:               `{"text":"a"}`,
	`{"sentences": ["a", ""], "labels": [1]}`:            `{"sentences":["a",""]}`,
	`{"text": "a", "sentences": [{"start": 0}]}`:         `{"text":"a"}`,
	`{"text": "a", "title": ["T"], "metadata": {"n":1}}`: `{"text":"a","metadata":{"n":"1","title":"T"}}`,
	`{"id": "x", "text": ["a"]}`:                         `{"id":"x"} invalid_record: "text" is a list`,
	`{"id": true, "text": "a"}`:                          `{} invalid_record: "id" is a boolean`,
	`{"sentences": ["a", null]}`:                         `{} invalid_record: "sentences" must be`,
	`{"sentences": "a"}`:                                 `{} invalid_record: "sentences" must be`,
	`{"text": "a", "metadata": 1}`:                       `{} invalid_record: "metadata" is a number`,
	`{"id": "x"}`:                                        `{"id":"x"} empty_text: the record has no "text"`,
	` "a"`:                                               `{} invalid_record: the record is a string`,
	`null`:                                               `{} invalid_record: the record is null`,
	``:                                                   `{} invalid_record: the record is not valid JSON`,
}

func TestDecode(t *testing.T) {
	for in, want := range cases {
		doc, problem := Decode([]byte(in), fields.Selection{})
		encoded, _ := json.Marshal(doc)
		got := string(encoded)
		if problem != nil {
			got += " " + problem.Code + ": " + problem.Message
		}
		if !strings.HasPrefix(got, want) || (problem == nil) != strings.HasSuffix(want, "}") {
			t.Errorf("%s\n got %s\nwant %s", in, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for in := range cases {
		f.Add([]byte(in))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, problem := Decode(data, fields.Selection{Keep: []string{"labels"}}); problem == nil && !json.Valid(data) {
			t.Error("accepted what is not JSON")
		}
	})
}
