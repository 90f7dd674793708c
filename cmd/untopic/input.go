package main

import (
	"untopic/engine/formats"
	"untopic/engine/formats/fields"
	"untopic/engine/formats/xlsx"
)

// inputFlags is embedded in each command that reads files of abstracts.
type inputFlags struct {
	From   string `enum:"auto,text,json,jsonl,csv,xlsx,ris,medline,wos,bibtex,xml" default:"auto" placeholder:"FORMAT" help:"Format of the input: ${enum}."`
	Column string `placeholder:"NAME" help:"Column or field that holds the abstract, if it has an unusual name."`
}

func (f inputFlags) options() formats.Options {
	opts := formats.Options{
		Selection: fields.Selection{Column: f.Column},
		Workbook:  xlsx.Open,
		Warn:      func(message string) { notef("%s", message) },
	}
	if f.From != "auto" {
		opts.Format = formats.Format(f.From)
	}
	return opts
}
