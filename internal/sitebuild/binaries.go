package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/sync/errgroup"

	"untopic/engine/bundle"
)

// binaries adds the three modules, the bundle and the worker's script. The large
// files are stored gzipped and the page unpacks them, so they stay small on a
// host that compresses nothing.
func (b *builder) binaries() error {
	built, err := os.MkdirTemp("", "sitebuild")
	if err != nil {
		return err
	}
	defer os.RemoveAll(built)
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
		"-o", built, "./wasm/page", "./wasm/worker", "./wasm/files")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling to WebAssembly: %w\n%s", err, output)
	}
	if err := checkBundle(b.bundlePath); err != nil {
		return err
	}

	files := []struct {
		source, name string
		asset        *asset
		packed       []byte
	}{
		{source: filepath.Join(built, "files"), name: "files.wasm.gz", asset: &b.assets.Files},
		{source: filepath.Join(built, "page"), name: "page.wasm.gz", asset: &b.assets.Page},
		{source: filepath.Join(built, "worker"), name: "engine.wasm.gz", asset: &b.assets.Engine},
		{source: b.bundlePath, name: "model.untopic.gz", asset: &b.assets.Bundle},
	}
	var packing errgroup.Group
	for i := range files {
		packing.Go(func() error {
			data, err := os.ReadFile(files[i].source)
			files[i].packed = gzipped(data)
			return err
		})
	}
	if err := packing.Wait(); err != nil {
		return err
	}
	for _, file := range files {
		*file.asset = b.addAsset(file.name, file.packed)
	}

	worker, err := b.bundleJS("site/src/worker.js", api.BuildOptions{})
	b.assets.Worker = b.addAsset("worker.js", worker)
	return err
}

func checkBundle(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if _, err := bundle.Open(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func gzipped(data []byte) []byte {
	// The level is valid and a buffer takes all, so nothing here can fail.
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
