package main

import (
	"fmt"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/bundle"
	"untopic/engine/formats"
)

// modelFlag is embedded in each command that uses a bundle.
type modelFlag struct {
	Model string `placeholder:"BUNDLE" help:"Use this bundle in place of the pretrained one."`
}

func (f modelFlag) load() (*engine.Model, error) {
	model, _, err := f.loadWithBytes()
	return model, err
}

func (f modelFlag) loadWithBytes() (*engine.Model, []byte, error) {
	if f.Model == "" {
		model, err := assets.Model()
		return model, assets.Bundle(), err
	}
	data, err := formats.ReadBytes(f.Model, bundle.MaxBytes)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the bundle: %w", err)
	}
	model, err := engine.Load(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", f.Model, err)
	}
	return model, data, nil
}
