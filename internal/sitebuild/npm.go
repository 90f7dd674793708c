package main

import (
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"untopic/internal/archive"
	"untopic/internal/notices"
	"untopic/internal/version"
)

// npm writes the folder that "npm pack" turns into the package.
func (b *builder) npm() (err error) {
	files := archive.Files{
		"worker.js":          b.files[b.assets.Worker.URL],
		"engine.wasm.gz":     b.files[b.assets.Engine.URL],
		"untopic.untopic.gz": b.files[b.assets.Bundle.URL],
	}
	for _, entry := range []string{"browser.js", "node.js"} {
		options := api.BuildOptions{Format: api.FormatESModule, External: []string{"node:*"}}
		if files[entry], err = b.bundleJS("site/npm/"+entry, options); err != nil {
			return err
		}
	}
	for name, source := range map[string]string{"index.d.ts": "site/npm/index.d.ts", "README.md": "docs/javascript.md"} {
		if files[name], err = os.ReadFile(source); err != nil {
			return err
		}
	}
	if files["package.json"], err = fill("site/npm/package.json", map[string]string{"Version": version.Number}); err != nil {
		return err
	}
	if err := notices.Add(files, "js/wasm", "./wasm/worker"); err != nil {
		return err
	}
	return files.WriteDir(filepath.Join(b.out, "npm"))
}
