package record

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"testing"
)

// tagged is a Record without its methods, which encoding/json writes by the tags.
type tagged Record

// fill sets every field under v, so that a new field cannot escape the test.
// With sparse set, it makes lists and structs but leaves their scalars zero.
func fill(v reflect.Value, text string, sparse bool) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), text, sparse)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), text, sparse)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), text, sparse)
		fill(v.Index(1), text, true)
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		value := reflect.New(v.Type().Elem()).Elem()
		if fill(value, text, sparse); !sparse {
			v.SetMapIndex(reflect.ValueOf("b"+text), value)
			v.SetMapIndex(reflect.ValueOf("a"), value)
		}
	default:
		if !sparse {
			scalars := map[reflect.Kind]any{reflect.String: text, reflect.Int: 7, reflect.Float64: 0.0001, reflect.Bool: true}
			v.Set(reflect.ValueOf(scalars[v.Kind()]).Convert(v.Type()))
		}
	}
}

func TestNumbersMatchStrconv(t *testing.T) {
	for n := -10; n <= 20_010; n++ {
		var e encoder
		x := float64(n) / 2e4
		if e.number("", x); string(e) != strconv.FormatFloat(x, 'f', -1, 64) {
			t.Fatalf("%v became %s", x, e)
		}
	}
}

func FuzzAppendJSONMatchesEncodingJSON(f *testing.F) {
	for _, text := range []string{"", "peat", "\"\\\n\t\x00\x7f", "<b>é𝐺</b>\u2028\u0085\ufffd", "bad \xff\xc3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var r Record
		fill(reflect.ValueOf(&r).Elem(), text, false)
		r.Error = nil
		ours := r.AppendJSON(nil)
		theirs, err := json.Marshal(tagged(r))
		if err != nil {
			t.Fatal(err)
		}
		var got, want any
		if json.Unmarshal(ours, &got) != nil || json.Unmarshal(theirs, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got  %s\nwant %s", ours, theirs)
		}
		if bytes.ContainsAny(ours, "\n\r\u0085\u2028\u2029") {
			t.Errorf("line break in %q", ours)
		}
	})
}

func TestJSONOfSparseRecords(t *testing.T) {
	for want, r := range map[string]Record{
		`{"id":"1","model":"m","text":"","sentences":[],"warnings":[]}`: {ID: "1", Model: "m"},
		`{"id":"a","error":{"code":"empty_text","message":"No text."}}`: Failed(Document{ID: "a"}, EmptyText, "No text."),
	} {
		if got, err := json.Marshal(r); err != nil || string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}
