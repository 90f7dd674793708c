package draft

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"untopic/engine/record"
)

func savedV1(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/saved-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Authors keep such files, so this test and its file must never change.
func TestVersion1Reopens(t *testing.T) {
	want := Draft{
		Text:         "Peat stores 🌱 carbon. We cored 12 bogs.",
		Field:        "earth",
		Requirements: record.Requirements{CharacterLimit: 30},
		Corrections:  []Correction{{record.Span{Start: 22, End: 39, Text: "We cored 12 bogs."}, "other"}},
	}
	file := savedV1(t)
	for name, data := range map[string][]byte{
		"as saved":         file,
		"saved by Notepad": append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
		"a bare record":    bytes.Replace(file, []byte(`"draft_version": 1,`), nil, 1),
	} {
		if got, err := Reopen(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestSaveThenReopen(t *testing.T) {
	d := corrected("Peat <b>burns</b>.\nIt is \"wet\". We cored 🌱 bogs.", 1)
	d.Field = "earth"
	data, err := Save(d.Annotate(annotate, model))
	if err != nil || !bytes.HasPrefix(data, []byte("{\n  \"draft_version\": 1,")) {
		t.Fatalf("saved %s, %v", data, err)
	}
	if got, err := Reopen(data); err != nil || !reflect.DeepEqual(&got, d) {
		t.Errorf("got %+v, %v; want %+v", got, err, d)
	}
}

func TestReopenTellsOtherFilesFromBadDrafts(t *testing.T) {
	const line = `{"model": "m", "text": "Peat."}` + "\n"
	for _, data := range []string{"", "null", "[]", "Peat.", `{"text": "Peat."}`, `{"model": 1}`, line + line} {
		if _, err := Reopen([]byte(data)); !errors.Is(err, ErrNotDraft) {
			t.Errorf("%q: got %v", data, err)
		}
	}
	for data, want := range map[string]string{
		`{"draft_version": 2, "text": ["a new shape"]}`: "newer untopic",
		string(savedV1(t)[:200]):                        "damaged",
	} {
		if _, err := Reopen([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

// FuzzReopen checks that whatever reopens can be edited, annotated and saved.
func FuzzReopen(f *testing.F) {
	f.Add(savedV1(f), "We cored 12 bogs.")
	f.Add([]byte(`{"model":"m","text":"A. B.","sentences":[{"start":-9,"end":9223372036854775807,"zone":"chosen","decided_by":"author"}]}`), "B.")
	f.Add([]byte(`{"model":"m","text":"A","checklist":[{"rule":"word_limit","limit":-1}]}`), "\xff")
	f.Fuzz(func(t *testing.T, data []byte, typed string) {
		d, err := Reopen(data)
		if err != nil {
			return
		}
		if d.Requirements.WordLimit < 0 || d.Requirements.CharacterLimit < 0 {
			t.Errorf("the engine would refuse %+v", d.Requirements)
		}
		for _, text := range []string{d.Text, typed} {
			d.Edit(text)
			rec := d.Annotate(annotate, model)
			if _, err := Save(rec); err != nil || rec.Error != nil || rec.Text != text {
				t.Errorf("%q gave %+v, %v", text, rec, err)
			}
		}
	})
}
