//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// A process is a program whose peak memory is wanted, and whose output is not.
//
// Linux starts a child's peak at that of its parent, which here has read a whole
// corpus. So a fresh copy of this program stands between the two.
type process struct {
	*exec.Cmd
	peak strings.Builder
}

func newProcess(program string, args ...string) *process {
	p := &process{Cmd: exec.Command(os.Args[0], append([]string{"peak", program}, args...)...)}
	p.Stdout = &p.peak
	return p
}

// megabytes returns the most memory that the finished program held.
func (p *process) megabytes() float64 {
	bytes, _ := strconv.ParseFloat(p.peak.String(), 64)
	return bytes / 1e6
}

// printPeak is the work of that copy.
func printPeak(program string, args []string) error {
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	if err := cmd.Run(); err != nil {
		return err
	}
	usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	if runtime.GOOS != "darwin" {
		usage.Maxrss *= 1024
	}
	_, err := fmt.Print(usage.Maxrss)
	return err
}
