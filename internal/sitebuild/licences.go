package main

import "untopic/internal/notices"

// licences adds the project's licence, and those of the code in the modules.
func (b *builder) licences() error {
	return notices.Add(b.files, "js/wasm", "./wasm/page", "./wasm/worker", "./wasm/files")
}
