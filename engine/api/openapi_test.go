package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"untopic/engine/record"
)

var description = sync.OnceValue(func() *jsonschema.Compiler {
	compiler := jsonschema.NewCompiler()
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(openAPI))
	if err == nil {
		err = compiler.AddResource("urn:openapi", doc)
	}
	if err != nil {
		panic(err)
	}
	return compiler
})

// schemaAt compiles the schema under these keys of the description.
func schemaAt(keys ...string) (*jsonschema.Schema, error) {
	pointer := "urn:openapi#"
	for _, key := range keys {
		pointer += "/" + strings.ReplaceAll(key, "/", "~1")
	}
	return description().Compile(pointer)
}

func validate(value []byte, keys ...string) error {
	schema, err := schemaAt(keys...)
	if err != nil {
		return err
	}
	instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(value))
	if err != nil {
		return err
	}
	return schema.Validate(instance)
}

// conforms checks the status, the media type and the body of a reply.
func conforms(r *http.Request, w *httptest.ResponseRecorder) error {
	method, mediaType := r.Method, w.Header().Get("Content-Type")
	switch w.Code {
	case http.StatusNoContent:
		return nil
	case http.StatusNotFound:
		return validate(w.Body.Bytes(), "components", "schemas", "Refusal")
	case http.StatusMethodNotAllowed:
		method, _, _ = strings.Cut(w.Header().Get("Allow"), ",")
	}
	keys := []string{"paths", r.URL.Path, strings.ToLower(method), "responses", strconv.Itoa(w.Code), "content", mediaType, "schema"}
	if mediaType == "application/json" {
		return validate(w.Body.Bytes(), keys...)
	}
	for line := range bytes.Lines(w.Body.Bytes()) {
		if err := validate(line, "components", "schemas", "Result"); err != nil {
			return err
		}
	}
	_, err := schemaAt(keys...)
	return err
}

// A reply shows only some fields, so the types are compared as well.
func TestDescriptionHasEveryField(t *testing.T) {
	var compare func(where string, typ reflect.Type, schema *jsonschema.Schema)
	compare = func(where string, typ reflect.Type, schema *jsonschema.Schema) {
		if schema.Ref != nil {
			schema = schema.Ref
		}
		switch typ.Kind() {
		case reflect.Pointer:
			compare(where, typ.Elem(), schema)
		case reflect.Slice:
			compare(where+"[]", typ.Elem(), schema.Items2020)
		case reflect.Struct:
			unseen := maps.Clone(schema.Properties)
			for _, field := range reflect.VisibleFields(typ) {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if unseen[name] != nil {
					compare(where+"."+name, field.Type, unseen[name])
					delete(unseen, name)
				} else if !field.Anonymous && where+"."+name != "Record.error" {
					t.Errorf("openapi.json lacks %s.%s", where, name)
				}
			}
			if len(unseen) > 0 {
				t.Errorf("%s has lost %q", where, slices.Sorted(maps.Keys(unseen)))
			}
		}
	}
	for name, value := range map[string]any{"Record": record.Record{}, "Options": record.Options{}, "Model": record.ModelInfo{}} {
		schema, err := schemaAt("components", "schemas", name)
		if err != nil {
			t.Fatal(err)
		}
		compare(name, reflect.TypeOf(value), schema)
	}
}

func TestDescriptionHasTheRoutesAndLimits(t *testing.T) {
	var doc struct{ Paths map[string]any }
	if err := json.Unmarshal(openAPI, &doc); err != nil {
		t.Fatal(err)
	}
	if got := slices.Sorted(maps.Keys(doc.Paths)); !slices.Equal(got, []string{"/v1/annotate", "/v1/health", "/v1/model", "/v1/openapi.json"}) {
		t.Errorf("the routes are %q", got)
	}
	for format, limit := range map[string]int{"At most %d bytes": MaxBody, `"maxItems": %d}`: MaxDocuments, `"maxLength": %d}`: MaxTextLength} {
		if want := fmt.Sprintf(format, limit); !bytes.Contains(openAPI, []byte(want)) {
			t.Errorf("openapi.json lacks %s", want)
		}
	}
}
