package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"untopic/engine/corpus"
	"untopic/engine/formats"
	"untopic/engine/formats/charset"
	"untopic/engine/induce"
	"untopic/engine/sampler"
	"untopic/engine/vocab"
	"untopic/internal/atomicfile"
)

type trainCommand struct {
	Files []string `arg:"" name:"file" help:"Files or folders of abstracts, in any format that annotate reads; - for standard input."`
	Out   string   `required:"" short:"o" placeholder:"BUNDLE" help:"File to write."`
	Name  string   `help:"Name of the bundle. The default is that of its file."`
	inputFlags
	Sample int `placeholder:"N" help:"Train on N of the abstracts, drawn by the seed."`

	Variant string `group:"Model" enum:"full,mult,notopics,lda" default:"full" help:"The paper's model: ${enum}."`
	Zones   int    `group:"Model" default:"10" help:"Number of zones."`
	Topics  int    `group:"Model" default:"300" help:"Number of topics."`
	Start   string `group:"Model" enum:"position,random,anchored" default:"position" help:"Start zones by position, at random, or anchored for good to those that --model gives."`
	Model   string `group:"Model" placeholder:"BUNDLE" help:"Anchor to this bundle in place of the pretrained one."`

	Language    string `group:"Words" placeholder:"TAG" help:"Language of the abstracts, such as de. English is recognised without it."`
	StopWords   string `group:"Words" placeholder:"LIST" help:"Words to leave out: short or long (English lists), none, or a file of words. The default is short for English, and otherwise none."`
	PaperFilter bool   `group:"Words" help:"Leave out numbers, symbols, single letters and English stop words, as the paper does."`
	Vocabulary  int    `group:"Words" default:"30000" help:"Most words in the vocabulary."`

	Sweeps          int           `group:"Run" default:"200" help:"Number of Gibbs sweeps."`
	Hold            *int          `group:"Run" placeholder:"N" help:"Sweeps before zones may move. After a position start the default is 75, or half of all if that is fewer."`
	Threads         int           `group:"Run" placeholder:"N" help:"Number of threads, on which the result depends. The default is one a processor, up to 8."`
	Seed            uint64        `group:"Run" default:"1" help:"Seed of the random numbers."`
	Checkpoint      string        `group:"Run" placeholder:"FILE" help:"File from which a stopped run goes on. The default is BUNDLE.checkpoint."`
	CheckpointEvery time.Duration `group:"Run" default:"30s" help:"Time between checkpoints."`
	Restart         bool          `group:"Run" help:"Start again even if there is a checkpoint."`
}

const (
	// defaultThreads is the most threads that are used unasked. Each has a copy
	// of the counts, and sees the others' work a sweep late.
	defaultThreads = 8
	// defaultHold is about the number of sweeps that topics take to form.
	defaultHold = 75
)

func (*trainCommand) Help() string {
	return `The model is Boilerplate-LDA. Its zones have only numbers until "untopic name" names them. After Ctrl-C or a crash, the same command goes on from its checkpoint and writes the same bundle.

Examples:

  untopic train archive/ --out own.untopic
  untopic train kurzfassungen.csv --language de --stop-words stop.txt --out de.untopic
  untopic train archive/ --start anchored --out house.untopic
  untopic train pubmed.nbib --start random --paper-filter --topics 100 --sweeps 1000 --out paper.untopic`
}

func (c *trainCommand) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	chain := chainRun{sweeps: c.Sweeps, checkpoint: cmp.Or(c.Checkpoint, c.Out+".checkpoint"), every: c.CheckpointEvery}
	if err := c.checkOutputs(chain.checkpoint); err != nil {
		return err
	}
	sources, err := c.read(ctx)
	if err != nil {
		return err
	}
	if len(sources) < induce.UsefulSize {
		notef("warning: a useful model takes about %d abstracts or more, and there are %d", induce.UsefulSize, len(sources))
	}
	training, err := induce.New(ctx, sources, config)
	if err != nil {
		return err
	}
	notef("abstracts: %d, tokens: %d, language: %s, threads: %d",
		len(sources), training.TokenCount(), cmp.Or(training.Language(), "not stated"), config.Chain.Threads)

	chain.Sampler = training.Sampler
	if !c.Restart {
		if err := chain.resume(); err != nil {
			return err
		}
	}
	if err := chain.finish(ctx); err != nil {
		return err
	}
	notef("mining phrases")
	if err := atomicfile.WriteFile(c.Out, training.Bundle()); err != nil {
		return err
	}
	notef("wrote %s; untopic inspect shows what it learned", c.Out)
	return os.Remove(chain.checkpoint)
}

func (c *trainCommand) config() (config induce.Config, err error) {
	config = induce.Config{
		Name:           bundleName(c.Name, c.Out),
		VocabularySize: c.Vocabulary,
		Chain:          c.chain(),
	}
	switch err := config.Chain.Check(); {
	case err != nil:
		return config, usageError{err}
	case c.Sweeps < 1:
		return config, usagef("--sweeps must be at least 1")
	case c.Sample < 0 || c.CheckpointEvery < 0:
		return config, usagef("--sample and --checkpoint-every cannot be negative")
	case c.Vocabulary < 1 || c.Vocabulary > vocab.MaxWords:
		return config, usagef("--vocabulary must be from 1 to %d", vocab.MaxWords)
	case c.Model != "" && c.Start != "anchored":
		return config, usagef("--model is for --start anchored")
	case c.Variant == "lda" && c.Start == "anchored":
		return config, usagef("--variant lda has no zones to anchor")
	}
	if c.Language != "" {
		tag, err := language.Parse(c.Language)
		base, confidence := tag.Base()
		if err != nil || confidence != language.Exact {
			return config, usagef("--language %q is not a language tag such as en, de or pt-BR", c.Language)
		}
		config.Language = base.String()
	}
	if config.Filter, err = c.filter(); err == nil && c.Start == "anchored" {
		config.Anchor, err = modelFlag{Model: c.Model}.load()
	}
	return config, err
}

func (c *trainCommand) chain() sampler.Config {
	variants := map[string]sampler.Variant{"full": sampler.Full, "mult": sampler.Mult, "notopics": sampler.NoTopics, "lda": sampler.LDA}
	chain := sampler.Config{
		Zones: c.Zones, Topics: c.Topics, Seed: c.Seed, Variant: variants[c.Variant],
		Threads: cmp.Or(c.Threads, min(runtime.GOMAXPROCS(0), defaultThreads)),
	}
	if c.Start == "position" {
		chain.Start, chain.Hold = sampler.Position, max(min(defaultHold, c.Sweeps/2), 0)
	}
	if c.Hold != nil {
		chain.Hold = *c.Hold
	}
	return chain
}

func (c *trainCommand) filter() (sampler.Filter, error) {
	var filter sampler.Filter
	if c.PaperFilter {
		filter = sampler.PaperFilter()
	}
	switch c.StopWords {
	case "":
	case "none":
		filter.StopWords = []string{}
	case "short":
		filter.StopWords = sampler.ShortStopWords()
	case "long":
		filter.StopWords = sampler.EnglishStopWords()
	default:
		data, err := formats.ReadBytes(c.StopWords, charset.MaxLine)
		if err != nil {
			return filter, fmt.Errorf("cannot read the stop words: %w; give short, long, none or a file", err)
		}
		filter.StopWords = strings.Fields(string(charset.Decode(data)))
	}
	return filter, nil
}

// checkOutputs finds out before the work, not after it, whether the files can
// be written without destroying anything that was given.
func (c *trainCommand) checkOutputs(checkpoint string) error {
	if filepath.Clean(checkpoint) == filepath.Clean(c.Out) {
		return usagef("--checkpoint and --out must be different files")
	}
	if info, err := os.Stat(checkpoint); err == nil && !info.Mode().IsRegular() {
		return usagef("the checkpoint %s is not an ordinary file; name another with --checkpoint", checkpoint)
	}
	inputs := slices.Concat(c.Files, []string{c.StopWords, c.Model})
	return cmp.Or(checkOutput(c.Out, inputs...), checkOutput(checkpoint, inputs...))
}

// read returns the abstracts, or the sample of them that was asked for.
func (c *trainCommand) read(ctx context.Context) ([]corpus.Source, error) {
	sources, err := c.readSources(ctx, c.Files)
	if c.Sample > 0 && c.Sample < len(sources) {
		rand.New(rand.NewPCG(c.Seed, 0)).Shuffle(len(sources), func(i, j int) { sources[i], sources[j] = sources[j], sources[i] })
		clear(sources[c.Sample:])
		sources = sources[:c.Sample]
	}
	return sources, err
}
