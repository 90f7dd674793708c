//go:build !js

package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"untopic/engine/article/present"
	"untopic/engine/batch"
)

// contractFile lists what programs may rely on. Lines are added to it, by
// UNTOPIC_UPDATE=1, and never taken away.
const contractFile = "testdata/contract.txt"

func TestContractOnlyGrows(t *testing.T) {
	data, err := os.ReadFile(contractFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	offered := slices.Concat(
		commandLines(kong.Must(&commands{}).Model.Node),
		goAPI(t, "untopic/assets", "untopic/engine", "untopic/engine/record"),
		jsonFields("manifest", reflect.TypeFor[batch.Manifest]()),
		jsonFields("article line", reflect.TypeFor[present.Line]()),
	)
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(promised, line) })
	if os.Getenv("UNTOPIC_UPDATE") == "1" {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
		if err := os.WriteFile(contractFile, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("promise these with UNTOPIC_UPDATE=1, or unexport them:\n%s", strings.Join(added, "\n"))
	}
}

// commandLines lists each command, flag and choice of value.
func commandLines(node *kong.Node) []string {
	if node.Hidden {
		return nil
	}
	lines := []string{node.FullPath()}
	for _, flag := range node.Flags {
		name := node.FullPath() + " --" + flag.Name
		lines = append(lines, name)
		if flag.Short != 0 {
			lines = append(lines, fmt.Sprintf("%s -%c", name, flag.Short))
		}
		for value := range strings.FieldsFuncSeq(flag.Enum, func(r rune) bool { return r == ',' }) {
			lines = append(lines, name+"="+value)
		}
	}
	for _, child := range node.Children {
		lines = append(lines, commandLines(child)...)
	}
	return lines
}

// goAPI lists each exported name with its type. Fields have their JSON names, so
// this pins the record too.
func goAPI(t *testing.T, paths ...string) (lines []string) {
	t.Helper()
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, path := range paths {
		p, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			object := p.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			name = "go " + p.Name() + "." + name
			switch object := object.(type) {
			case *types.TypeName:
				lines = append(lines, name)
				if named, ok := object.Type().(*types.Named); ok {
					lines = append(lines, members(name, named)...)
				}
			case *types.Const:
				lines = append(lines, name+" = "+object.Val().String())
			default:
				lines = append(lines, name+" "+types.TypeString(object.Type(), (*types.Package).Name))
			}
		}
	}
	return lines
}

func members(name string, named *types.Named) (lines []string) {
	describe := func(member types.Object, tag string) {
		if key, _, _ := strings.Cut(reflect.StructTag(tag).Get("json"), ","); member.Exported() {
			lines = append(lines, strings.TrimSpace(name+"."+member.Name()+" "+types.TypeString(member.Type(), (*types.Package).Name)+" "+key))
		}
	}
	for method := range named.Methods() {
		describe(method, "")
	}
	if s, ok := named.Underlying().(*types.Struct); ok {
		for i := range s.NumFields() {
			describe(s.Field(i), s.Tag(i))
		}
	}
	return lines
}

func jsonFields(prefix string, t reflect.Type) (lines []string) {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			lines = append(append(lines, prefix+" "+key), jsonFields(prefix+" "+key, field.Type)...)
		}
	}
	return lines
}
