// Command annotate turns JSON Lines of documents into records by the Go API alone.
package main

import (
	"encoding/json"
	"log"
	"os"

	"untopic/assets"
	"untopic/engine"
)

func main() {
	model, err := assets.Model()
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); err == nil && in.More(); {
		var doc engine.Document
		if err = in.Decode(&doc); err == nil {
			err = out.Encode(model.Annotate(doc, engine.Options{}))
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}
