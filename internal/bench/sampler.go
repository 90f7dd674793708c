//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"untopic/engine/corpus"
	"untopic/engine/sampler"
	"untopic/engine/table"
)

// Both samplers estimate their hyperparameters and print their log-likelihood
// after every block of sweeps. The blocks after the burn-in are timed.
const (
	topics, zones  = 100, 10
	block          = 10
	burnIn, sweeps = 100, 170
)

func compareSamplers(scratch string) (*table.Table, error) {
	text, imported := filepath.Join(scratch, "tokens.txt"), filepath.Join(scratch, "tokens.mallet")
	tokens, err := writeTokens(text)
	if err != nil {
		return nil, err
	}
	t := table.New(fmt.Sprintf("Gibbs sweeps over %d tokens, with %d topics", tokens, topics),
		"Sampler", "Threads", "Million tokens a second", "Peak MB", "Our speed over its")
	_, absent := exec.LookPath("mallet")
	if absent != nil {
		t.Note = "MALLET is not on PATH."
	} else if out, err := exec.Command("mallet", "import-file", "--input", text, "--output", imported, "--keep-sequence", "--token-regex", `\d+`).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("mallet import-file: %w\n%s", err, out)
	}

	var ours []float64
	for _, threads := range []string{"1", "2"} {
		chain := newProcess(os.Args[0], "chain", text, threads)
		speed, err := timeBlocks(chain, tokens)
		if err != nil {
			return nil, err
		}
		t.Add("untopic", threads, fmt.Sprintf("%.1f", speed), fmt.Sprintf("%.0f", chain.megabytes()))
		if ours = append(ours, speed); absent != nil {
			continue
		}
		mallet := newProcess("mallet", strings.Fields(fmt.Sprintf(
			"train-topics --num-topics %d --num-iterations %d --num-threads %s --optimize-interval %d --optimize-burn-in %[4]d --show-topics-interval 0 --random-seed 1",
			topics, sweeps, threads, block))...)
		mallet.Args = append(mallet.Args, "--input", imported)
		theirs, err := timeBlocks(mallet, tokens)
		if err != nil {
			return nil, err
		}
		t.Add("MALLET", threads, fmt.Sprintf("%.1f", theirs), fmt.Sprintf("%.0f", mallet.megabytes()), fmt.Sprintf("%.2f", speed/theirs))
	}
	both, err := timeTwoChains(text, tokens)
	t.Note = strings.TrimSpace(t.Note + fmt.Sprintf(
		" Two threads are %.2f times as fast as one. Two separate chains at once are %.2f times, which is what the machine allows.", ours[1]/ours[0], both/ours[0]))
	return t, err
}

// timeTwoChains returns the joint speed of two processes that share nothing.
func timeTwoChains(text string, tokens int) (float64, error) {
	var speeds [2]float64
	var chains errgroup.Group
	for i := range speeds {
		chains.Go(func() (err error) {
			speeds[i], err = timeBlocks(newProcess(os.Args[0], "chain", text, "1"), tokens)
			return err
		})
	}
	err := chains.Wait()
	return speeds[0] + speeds[1], err
}

// writeTokens writes a line for each abstract, in MALLET's form: a name, a label
// and the numbers of its words. A full stop ends each sentence.
func writeTokens(path string) (tokens int, err error) {
	abstracts, err := everyNth(10)
	if err != nil {
		return 0, err
	}
	c := corpus.Build(abstracts, corpus.Config{Size: 30_000, MinAbstracts: 2})
	skip := sampler.PaperFilter().Skip(c.Vocabulary)
	var out []byte
	for d, doc := range c.Documents {
		out = fmt.Appendf(out, "d%d x", d)
		for _, sentence := range doc.Sentences {
			for _, word := range sentence {
				if word >= 0 && !skip[word] {
					out, tokens = fmt.Append(out, " ", word), tokens+1
				}
			}
			out = append(out, '.')
		}
		out = append(out, '\n')
	}
	return tokens, os.WriteFile(path, out, 0o600)
}

// runChain is our side, as a process of its own so that its memory can be told.
func runChain(path, threads string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var docs [][][]int32
	words := 0
	for line := range bytes.Lines(data) {
		var doc [][]int32
		_, numbers, _ := strings.Cut(string(line), " x")
		for sentence := range strings.SplitSeq(strings.TrimSuffix(numbers, ".\n"), ".") {
			var ids []int32
			for number := range strings.FieldsSeq(sentence) {
				id, _ := strconv.Atoi(number)
				ids, words = append(ids, int32(id)), max(words, id+1)
			}
			doc = append(doc, ids)
		}
		docs = append(docs, doc)
	}
	config := sampler.Config{Zones: zones, Topics: topics, Seed: 1}
	config.Threads, _ = strconv.Atoi(threads)
	s, err := sampler.New(docs, words, config)
	for err == nil && s.Sweeps() < sweeps {
		if s.Sweep(); s.Sweeps()%block == 0 {
			fmt.Fprintf(os.Stderr, "<%d> LL/token: %f\n", s.Sweeps(), s.LogLikelihood()/float64(s.TokenCount()))
		}
	}
	return err
}

// timeBlocks returns a sampler's median millions of tokens a second.
func timeBlocks(cmd *process, tokens int) (float64, error) {
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return 0, err
	}
	var speeds []float64
	last := time.Now()
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var sweep int
		if _, err := fmt.Sscanf(lines.Text(), "<%d> LL/token", &sweep); err != nil {
			continue
		}
		if sweep > burnIn {
			speeds = append(speeds, block*float64(tokens)/time.Since(last).Seconds()/1e6)
		}
		last = time.Now()
	}
	if err := cmd.Wait(); err != nil {
		return 0, fmt.Errorf("%s: %w", cmd, err)
	}
	if len(speeds) == 0 {
		return 0, fmt.Errorf("%s printed no log-likelihood after the burn-in", cmd)
	}
	return median(speeds), nil
}
