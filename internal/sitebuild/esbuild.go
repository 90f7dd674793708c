package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundleJS returns a script with all that it imports, minified. Unless options
// say otherwise it is a classic script, which also runs from a file or a blob.
func (b *builder) bundleJS(entry string, options api.BuildOptions) ([]byte, error) {
	options.Format = cmp.Or(options.Format, api.FormatIIFE)
	options.Target = cmp.Or(options.Target, api.ES2022)
	options.Plugins = append(options.Plugins, goRuntime(), jsonModule("untopic:assets", b.assets))
	return esbuild(entry, options)
}

// bundleCSS returns a stylesheet with all that it imports, minified. Its fonts
// are added to the site, for a sheet that will stand beside them in assets/.
func (b *builder) bundleCSS(entry string) ([]byte, error) {
	fonts := api.Plugin{Name: "fonts", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `\.woff2$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			data, err := os.ReadFile(filepath.Join(args.ResolveDir, args.Path))
			return api.OnResolveResult{Path: path.Base(b.addHashed(path.Base(args.Path), data)), External: true}, err
		})
	}}
	return esbuild(entry, api.BuildOptions{Plugins: []api.Plugin{fonts}})
}

func esbuild(entry string, options api.BuildOptions) ([]byte, error) {
	options.EntryPoints = []string{entry}
	options.Bundle, options.Charset = true, api.CharsetUTF8
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	result := api.Build(options)
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// goRuntime resolves "go:wasm_exec" to the glue of the Go that built the modules.
func goRuntime() api.Plugin {
	return api.Plugin{Name: "go", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `^go:wasm_exec$`}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			root, err := exec.Command("go", "env", "GOROOT").Output()
			if err != nil {
				return api.OnResolveResult{}, fmt.Errorf("asking go for GOROOT: %w", err)
			}
			return api.OnResolveResult{Path: filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")}, nil
		})
	}}
}

// jsonModule lets scripts import a value under a name.
func jsonModule(name string, value any) api.Plugin {
	return api.Plugin{Name: name, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^" + name + "$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: name, Namespace: name}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: name}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			data, err := json.Marshal(value)
			return api.OnLoadResult{Contents: new(string(data)), Loader: api.LoaderJSON}, err
		})
	}}
}
