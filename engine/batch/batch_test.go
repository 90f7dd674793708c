package batch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"untopic/assets"
	"untopic/engine/formats"
	"untopic/engine/record"
)

func newJob(t *testing.T) Job {
	t.Helper()
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	return Job{Model: model, Threads: 3}
}

func entry(n int) formats.Entry {
	return formats.Entry{Document: record.Document{ID: strconv.Itoa(n), Text: "We study peat."}}
}

func TestRunKeepsOrder(t *testing.T) {
	job, overtaken := newJob(t), make(chan struct{})
	job.Encode = func(rec *record.Record) []byte {
		switch rec.ID {
		case "0":
			<-overtaken
		case "9":
			close(overtaken)
		}
		return []byte(rec.ID)
	}
	unreadable, n := errors.New("unreadable"), 0
	for result, err := range job.Run(t.Context(), func(yield func(formats.Entry, error) bool) {
		for i := range 200 {
			yield(entry(i), map[int]error{100: unreadable}[i])
		}
	}) {
		if n == 100 && !errors.Is(err, unreadable) || n != 100 && (err != nil || string(result.Output) != strconv.Itoa(n)) {
			t.Fatalf("result %d is %q, %v", n, result.Output, err)
		}
		n++
	}
	if n != 200 {
		t.Errorf("got %d results", n)
	}
}

func TestRunReadsOnlyALittleAhead(t *testing.T) {
	job, ended := newJob(t), make(chan struct{})
	var read atomic.Int64
	written := 0
	for range job.Run(t.Context(), func(yield func(formats.Entry, error) bool) {
		defer close(ended)
		for yield(entry(int(read.Add(1))), nil) {
		}
	}) {
		if written++; int(read.Load()) > written+tasksPerThread*job.Threads+1 {
			t.Fatalf("read %d and wrote %d", read.Load(), written)
		}
		if written == 500 {
			break
		}
	}
	<-ended
}

func TestRunStopsWhileAReadIsBlocked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for result, err := range newJob(t).Run(ctx, func(yield func(formats.Entry, error) bool) {
		yield(entry(1), nil)
		<-t.Context().Done()
	}) {
		if errs = append(errs, err); err == nil && !result.Idle {
			t.Error("the last result so far is not flushed")
		}
		cancel()
	}
	if !slices.Equal(errs, []error{nil, context.Canceled}) {
		t.Errorf("got %v", errs)
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	for _, rec := range []record.Record{
		{Text: "Bogs are wet."}, {Text: "BOGS  are wet"},
		{Text: "Bogs are", Warnings: []record.Problem{{Code: record.Truncated}}},
		{Text: "Moore sind nass.", Warnings: []record.Problem{{Code: record.UnknownLanguage}}},
		{Error: &record.Problem{Code: record.EmptyText}}, {Error: &record.Problem{Code: record.EmptyText}},
		{Error: &record.Problem{Code: record.InvalidRecord}},
	} {
		tally.Add(&rec)
	}
	if want := "Read 7 records: 4 annotated (1 duplicate, 1 truncated, 1 in another language), 2 empty, 1 failed."; tally.String() != want {
		t.Errorf("got %q", tally.String())
	}
}

func TestInputsDescribeTheFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(path, []byte("abc"), 0o666); err != nil {
		t.Fatal(err)
	}
	in := Inputs{Paths: []string{path + ".missing", path}, Checksums: true}
	for range in.Entries() {
	}
	// The checksum is the first example of FIPS 180.
	want := File{Path: path, Format: "text", Records: 1, Bytes: 3, SHA256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}
	if len(in.Files) != 2 || in.Files[0].Error == "" || in.Files[1] != want || in.Size() != 3 || in.Done() != 3 {
		t.Errorf("got %+v, having read %d of %d bytes", in.Files, in.Done(), in.Size())
	}
}
