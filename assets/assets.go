// Package assets holds the pretrained bundle. README.md in this folder is its
// model card.
package assets

import (
	_ "embed" // for the bundle

	"untopic/engine"
)

//go:embed untopic.untopic
var pretrained []byte

// Bundle returns the bytes of the pretrained bundle, which must not be changed.
func Bundle() []byte { return pretrained }

// Model returns the pretrained bundle, ready to annotate. It takes microseconds.
func Model() (*engine.Model, error) { return engine.LoadTrusted(pretrained) }
