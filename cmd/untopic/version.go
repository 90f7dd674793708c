package main

import (
	"fmt"
	"runtime"

	"github.com/alecthomas/kong"

	"untopic/assets"
	"untopic/internal/version"
)

// versionFlag also names the model, since results depend on both.
type versionFlag bool

func (versionFlag) BeforeReset(parser *kong.Kong) error {
	model, err := assets.Model()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(parser.Stdout, "untopic %s (model %s, %s, %s/%s)\n",
		version.Number, model.Info().ID, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if err == nil {
		parser.Exit(0)
	}
	return err
}
