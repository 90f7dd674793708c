package main

import (
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Each script asks "untopic complete" for the candidates, and offers file names
// when there are none. So the scripts never fall behind the grammar.
//
//go:embed completion
var completionScripts embed.FS

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
}

func (completionCommand) Help() string {
	return `Add the line for your shell to its start-up file:

    eval "$(untopic completion bash)"
    eval "$(untopic completion zsh)"
    untopic completion fish | source`
}

func (c completionCommand) Run() error {
	script, err := completionScripts.ReadFile("completion/" + c.Shell)
	if err == nil {
		_, err = os.Stdout.Write(script)
	}
	return err
}

type completeCommand struct {
	Line string `help:"The command line, up to the cursor."`
}

func (c completeCommand) Run(parsed *kong.Context) error {
	words := strings.Fields(c.Line)
	if strings.HasSuffix(c.Line, " ") {
		words = append(words, "")
	}
	if len(words) < 2 {
		return nil
	}
	last := len(words) - 1
	for _, candidate := range candidates(parsed.Model.Node, words[1:last], words[last]) {
		if strings.HasPrefix(candidate, words[last]) {
			if _, err := fmt.Println(candidate); err != nil {
				return err
			}
		}
	}
	return nil
}

// candidates returns what may stand in place of the unfinished word.
func candidates(command *kong.Node, before []string, unfinished string) []string {
	var awaiting *kong.Flag // The flag whose value comes next.
	position := 0
	for _, word := range before {
		child := slices.IndexFunc(command.Children, func(n *kong.Node) bool { return n.Name == word })
		switch {
		case awaiting != nil:
			awaiting = nil
		case strings.HasPrefix(word, "-"):
			awaiting = flagWithValue(command, word)
		case child >= 0:
			command = command.Children[child]
		default:
			position++
		}
	}

	var names []string
	switch name, _, joined := strings.Cut(unfinished, "="); {
	case awaiting != nil:
		return choices("", awaiting.Value)
	case joined:
		if flag := flagWithValue(command, name); flag != nil {
			return choices(name+"=", flag.Value)
		}
	case strings.HasPrefix(unfinished, "-"):
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			names = append(names, "--"+flag.Name)
		}
	case position < len(command.Positional):
		return choices("", command.Positional[position])
	default:
		for _, child := range command.Children {
			if !child.Hidden {
				names = append(names, child.Name)
			}
		}
	}
	return names
}

// flagWithValue returns the flag that a word names, if it is one that takes a value.
func flagWithValue(command *kong.Node, word string) *kong.Flag {
	for _, flag := range slices.Concat(command.AllFlags(false)...) {
		if (word == "--"+flag.Name || word == "-"+string(flag.Short)) && !flag.IsBool() && !flag.IsCounter() {
			return flag
		}
	}
	return nil
}

func choices(prefix string, value *kong.Value) []string {
	var all []string
	for _, choice := range value.EnumSlice() {
		if choice != "" {
			all = append(all, prefix+choice)
		}
	}
	return all
}
