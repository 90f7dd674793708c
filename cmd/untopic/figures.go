package main

import (
	"encoding/json"
	"os"

	"untopic/engine/table"
)

// tableFlag chooses how a command prints its figures.
type tableFlag struct {
	Format string `enum:"text,markdown,json" default:"text" help:"Output format: text, markdown or json."`
}

// printFigures writes the value as JSON, or else its tables.
func (f tableFlag) printFigures(value any, tables []*table.Table) error {
	switch f.Format {
	case "json":
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	case "markdown":
		return table.WriteMarkdown(os.Stdout, tables...)
	}
	return table.WriteText(os.Stdout, tables...)
}
