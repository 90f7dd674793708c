package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"untopic/engine/article"
	"untopic/engine/article/classify"
	"untopic/engine/article/model"
	"untopic/engine/article/represent"
	"untopic/internal/atomicfile"
)

type articleTrainCommand struct {
	articleCorpusFlags
	Out            string           `short:"o" required:"" placeholder:"BUNDLE" help:"Where to write the model."`
	Classifier     model.Classifier `enum:"crf,knn,rocchio" default:"crf" help:"Kind of model: ${enum}."`
	Representation string           `placeholder:"NAMES" help:"For knn and rocchio: some of wf, ch, sz, dbp, df and pos, joined by + (default wf+dbp)."`
	Decoder        string           `enum:",alone,bigram,viterbi" default:"" help:"For knn and rocchio: alone (the default), bigram or viterbi."`
	Name           string           `help:"Name of the model. By default that of its file."`
	Note           string           `help:"What to tell the model's users about its training."`
}

func (*articleTrainCommand) Help() string {
	return `Examples:

  untopic article train corpus/ --hierarchy topics.txt --out ours.untopic
  untopic article train corpus/ --classifier knn --representation ch+dbp --decoder bigram --out knn.untopic`
}

func (c *articleTrainCommand) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	inputs, err := article.Expand(c.Files, true)
	if err != nil {
		return err
	}
	if err := atomicfile.CheckNotInput(c.Out, append(inputs, c.Hierarchy)...); err != nil {
		return usageError{err}
	}
	corpus, err := c.loadCorpus()
	if err != nil {
		return err
	}
	var m *model.Model
	err = writeTo(c.Out, func(w io.Writer) error { // A wrong path fails before the work.
		data, err := model.Train(ctx, corpus, config)
		if err != nil {
			return err
		}
		if m, err = model.Load(data); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Wrote %s (%s) from %s, with the labels %s.\n", c.Out, m.ID, corpus.Size(), strings.Join(corpus.Labels, ", "))
	if s := m.Setting(); s.K > 0 {
		fmt.Fprintf(os.Stderr, "K is %d and E is %g. The model holds the features of every training segment.\n", s.K, s.E)
	}
	return nil
}

func (c *articleTrainCommand) config() (config model.Config, err error) {
	if c.Classifier == model.CRF && (c.Representation != "" || c.Decoder != "" || len(c.Elements) > 0) {
		return config, usagef("--representation, --decoder and --elements need --classifier knn or rocchio")
	}
	if c.Classifier != model.KNN && len(c.K)+len(c.E) > 0 {
		return config, usagef("--k and --e need --classifier knn")
	}
	config = model.Config{
		Name: bundleName(c.Name, c.Out),
		Note: c.Note, Classifier: c.Classifier, Elements: c.Elements,
	}
	for decoder := range classify.Decoders {
		if decoder.String() == c.Decoder {
			config.Decoder = decoder
		}
	}
	if config.Combination, err = represent.ParseCombination(cmp.Or(c.Representation, "wf+dbp")); err != nil {
		return config, usageError{err}
	}
	config.Grid, err = c.grid()
	return config, err
}
