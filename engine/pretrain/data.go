package pretrain

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"untopic/assets/labels"
	"untopic/engine/corpus"
	"untopic/engine/labelled"
)

// Data is what training may see of a data folder, which docs/data.md describes.
// It never holds anything from zones/test.
type Data struct {
	// Abstracts are the unlabelled abstracts, without those that are kept for
	// measuring.
	Abstracts []corpus.Source
	// Train and Dev hold the public labelled sets, then the model-labelled ones.
	Train, Dev []labelled.Set
}

// ReadData reads a data folder.
func ReadData(dir string) (*Data, error) {
	abstracts, err := ReadAbstracts(dir)
	if err != nil {
		return nil, err
	}
	heldOut := map[string]bool{}
	titles, err := readAbstractsFile(filepath.Join(dir, "boilerplate", "titles.jsonl.gz"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, a := range titles {
		heldOut[a.ID] = true
	}
	d := &Data{}
	for _, a := range abstracts {
		if found, err := labels.Find(a.ID, a.Text); !heldOut[a.ID] && (err != nil || found.Split == "train") {
			d.Abstracts = append(d.Abstracts, a)
		}
	}
	if d.Train, err = labelled.ReadSets(filepath.Join(dir, "zones", "train")); err != nil {
		return nil, err
	}
	if d.Dev, err = labelled.ReadSets(filepath.Join(dir, "zones", "dev")); err != nil {
		return nil, err
	}
	d.Train = append(d.Train, ModelLabelled(abstracts, "train")...)
	d.Dev = append(d.Dev, ModelLabelled(abstracts, "dev")...)
	return d, nil
}

// ModelLabelled joins abstracts with the project's own labels for one split:
// "train", "dev" or "test". An abstract whose text has changed is left out.
func ModelLabelled(abstracts []corpus.Source, split string) []labelled.Set {
	bySet := map[string][]labelled.Abstract{}
	for _, a := range abstracts {
		if found, err := labels.Find(a.ID, a.Text); err == nil && found.Split == split {
			bySet[found.Set] = append(bySet[found.Set], labelled.Abstract{ID: a.ID, Field: a.Field, Sentences: found.Sentences, Labels: found.Labels})
		}
	}
	var sets []labelled.Set
	for _, name := range labels.Sets() {
		if len(bySet[name]) > 0 {
			sets = append(sets, labelled.Set{Name: name, Abstracts: bySet[name]})
		}
	}
	return sets
}

// ReadAbstracts reads all the unlabelled abstracts of a data folder.
func ReadAbstracts(dir string) ([]corpus.Source, error) {
	folder := filepath.Join(dir, "abstracts")
	paths, err := fs.Glob(os.DirFS(folder), "*.jsonl.gz")
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("%s has no .jsonl.gz files: lay the data folder out as docs/data.md says", folder)
	}
	var all []corpus.Source
	for _, path := range paths {
		abstracts, err := readAbstractsFile(filepath.Join(folder, path))
		if err != nil {
			return nil, err
		}
		all = append(all, abstracts...)
	}
	return all, nil
}

func readAbstractsFile(path string) ([]corpus.Source, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	unzipped, err := gzip.NewReader(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var abstracts []corpus.Source
	for decoder := json.NewDecoder(unzipped); ; {
		var a struct{ ID, Title, Abstract, Field string }
		if err := decoder.Decode(&a); errors.Is(err, io.EOF) {
			return abstracts, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: record %d: %w", path, len(abstracts)+1, err)
		}
		abstracts = append(abstracts, corpus.Source{ID: a.ID, Field: a.Field, Title: a.Title, Text: a.Abstract})
	}
}
