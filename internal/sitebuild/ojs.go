package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"untopic/engine/render"
	"untopic/internal/archive"
	"untopic/internal/notices"
	"untopic/internal/version"
)

// ojs writes the plugin for Open Journal Systems, with the widget inside it.
func (b *builder) ojs() error {
	files, err := archive.ReadDir("site/ojs")
	if err != nil {
		return err
	}
	for _, path := range b.widgetFiles {
		files["widget/"+path] = b.files[path]
	}
	if files["version.xml"], err = fill("site/ojs/version.xml", map[string]string{"Version": version.Number, "Date": version.Date}); err != nil {
		return err
	}

	model, err := b.modelInfo()
	if err != nil {
		return err
	}
	table := widgetStrings(model)
	zones := []string{}
	for _, zone := range model.Zones {
		if model.NamedZones && !zone.Aside {
			zones = append(zones, zone.Name)
		}
	}
	files["locale/en/panel.po"] = catalogue(files["locale/en/locale.po"], table)
	if files["manifest.json"], err = json.Marshal(map[string]any{"build": digest(b.files["widget.js"]), "zones": zones, "strings": table}); err != nil {
		return err
	}

	if err := notices.Add(files, "js/wasm", "./wasm/worker"); err != nil {
		return err
	}
	packed, err := files.TarGz("untopic")
	if err != nil {
		return err
	}
	return writeFile(filepath.Join(b.out, "untopic-ojs.tar.gz"), packed)
}

// catalogue returns the panel's strings as a .po file, under the header of the
// plugin's own.
func catalogue(own []byte, table render.Strings) []byte {
	header, _, _ := bytes.Cut(own, []byte("\n\n"))
	po := fmt.Appendf(nil, "%s\n", header)
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		po = append(po, '\n')
		if table[key] == "" {
			po = append(po, "#. Optional: a text here replaces the engine's English message.\n"...)
		}
		po = fmt.Appendf(po, "msgid \"plugins.generic.untopic.panel.%s\"\nmsgstr \"%s\"\n", quote.Replace(key), quote.Replace(table[key]))
	}
	return po
}
