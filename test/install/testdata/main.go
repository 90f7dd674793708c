// A program of another module, which prints the zones of its argument.
package main

import (
	"fmt"
	"log"
	"os"

	"untopic/assets"
	"untopic/engine"
)

func main() {
	model, err := assets.Model()
	if err != nil {
		log.Fatal(err)
	}
	rec := model.Annotate(engine.Document{Text: os.Args[1]}, engine.Options{})
	if rec.Error != nil {
		log.Fatal(rec.Error)
	}
	for _, sentence := range rec.Sentences {
		fmt.Println(sentence.Zone)
	}
}
