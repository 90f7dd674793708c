// Package article embeds the model that zones English articles out of the box.
// It is a package of its own so that no WebAssembly module carries it.
package article

import (
	_ "embed"

	"untopic/engine/article/model"
)

//go:embed article.untopic
var data []byte

// Model loads the model, which README.md describes.
func Model() (*model.Model, error) { return model.Load(data) }
