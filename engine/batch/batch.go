// Package batch annotates a stream of records on all cores, in input order and
// in memory that does not grow with the stream, and accounts for the run.
package batch

import (
	"context"
	"iter"
	"runtime"

	"untopic/engine"
	"untopic/engine/formats"
	"untopic/engine/record"
)

// A Job says how to annotate entries.
type Job struct {
	Model   *engine.Model
	Options record.Options
	// Threads is the number of records in work at once. 0 means one for each core.
	Threads int
	// Encode, if set, makes each result's Output. It runs on all threads, since
	// writing a record costs a good part of what annotating it does.
	Encode func(rec *record.Record) []byte
}

// A Result is the outcome of one entry.
type Result struct {
	Record record.Record
	Output []byte
	// Idle says that no further entry has been read yet, so this is the moment
	// to flush.
	Idle bool
}

// Annotate returns the record of one entry.
func (j Job) Annotate(entry formats.Entry) record.Record {
	if entry.Problem != nil {
		return record.Failed(entry.Document, entry.Problem.Code, entry.Problem.Message)
	}
	return j.Model.Annotate(entry.Document, j.Options)
}

// A task is an entry, or a file's error, on its way through a run.
type task struct {
	entry  formats.Entry
	result Result
	err    error
	done   chan struct{}
}

// tasksPerThread is the lead that reading has on writing. It lets the other
// threads carry on past one long record.
const tasksPerThread = 16

// Run yields a result for each entry and passes on each error, in their order.
//
// Entries are read on a goroutine of their own, so that cancelling ctx ends the
// run even while a read is blocked. The last error is then that of ctx, and the
// goroutine ends when its read returns.
func (j Job) Run(ctx context.Context, entries iter.Seq2[formats.Entry, error]) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		ordered := j.start(ctx, entries)
		for {
			var t *task
			select {
			case t = <-ordered:
			case <-ctx.Done():
			}
			if err := ctx.Err(); err != nil {
				yield(Result{}, err)
				return
			}
			if t == nil {
				return
			}
			<-t.done
			t.result.Idle = len(ordered) == 0
			if !yield(t.result, t.err) {
				return
			}
		}
	}
}

// start returns the tasks in input order. Each has been given to a thread.
func (j Job) start(ctx context.Context, entries iter.Seq2[formats.Entry, error]) <-chan *task {
	threads := j.Threads
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	work, ordered := make(chan *task, tasksPerThread*threads), make(chan *task, tasksPerThread*threads)
	for range threads {
		go func() {
			for t := range work {
				j.finish(t)
			}
		}()
	}
	go func() {
		defer close(ordered)
		defer close(work)
		for entry, err := range entries {
			t := &task{entry: entry, err: err, done: make(chan struct{})}
			work <- t
			select {
			case ordered <- t:
			case <-ctx.Done():
				return
			}
		}
	}()
	return ordered
}

func (j Job) finish(t *task) {
	if t.err == nil {
		t.result.Record = j.Annotate(t.entry)
		if j.Encode != nil {
			t.result.Output = j.Encode(&t.result.Record)
		}
	}
	t.entry = formats.Entry{}
	close(t.done)
}
