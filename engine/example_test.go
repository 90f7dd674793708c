package engine_test

import (
	"fmt"
	"log"

	"untopic/assets"
	"untopic/engine"
)

func Example() {
	model, err := assets.Model()
	if err != nil {
		log.Fatal(err)
	}
	rec := model.Annotate(engine.Document{
		Text: "Little is known about how peat burns. The aim of this study was to find out.",
	}, engine.Options{})
	if rec.Error != nil {
		log.Fatal(rec.Error)
	}
	for _, s := range rec.Sentences {
		fmt.Println(s.Start, s.End, s.Zone)
	}
	// Output:
	// 0 37 background
	// 38 76 objective
}
