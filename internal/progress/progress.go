// Package progress shows a progress bar on standard error, if that is a
// terminal. Logs and pipes get nothing.
package progress

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A Bar is safe for concurrent use. A nil Bar shows nothing.
//
// Its methods return no errors: a bar that cannot be drawn must not stop the
// work.
type Bar struct{ bar *progressbar.ProgressBar }

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// New starts a bar of total steps, or a spinner if total is not positive. It
// returns nil if standard error is not a terminal.
func New(label string, total int64) *Bar {
	if !IsTerminal(os.Stderr) {
		return nil
	}
	if total <= 0 {
		total = -1
	}
	return &Bar{progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// Add advances the bar by n steps.
func (b *Bar) Add(n int) {
	if b != nil {
		_ = b.bar.Add(n)
	}
}

// Set moves the bar to step n.
func (b *Bar) Set(n int64) {
	if b != nil {
		_ = b.bar.Set64(n)
	}
}

// Describe replaces the label.
func (b *Bar) Describe(label string) {
	if b != nil {
		b.bar.Describe(label)
	}
}

// Clear wipes the bar so that a line can be printed. The next step redraws it.
func (b *Bar) Clear() {
	if b != nil {
		_ = b.bar.Clear()
	}
}

// Finish removes the bar for good.
func (b *Bar) Finish() {
	if b != nil {
		_ = b.bar.Finish()
	}
}
