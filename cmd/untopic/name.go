package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"untopic/assets"
	"untopic/engine"
	"untopic/engine/induce"
	"untopic/engine/labelled"
	"untopic/engine/record"
	"untopic/engine/table"
	"untopic/internal/atomicfile"
)

type nameCommand struct {
	Bundle string   `arg:"" help:"Bundle whose zones are to be named."`
	Names  []string `arg:"" optional:"" name:"zones=name" sep:"none" help:"Zones, by number or present name, and their new name, such as 1,2=background. These overrule --labels."`
	Labels []string `sep:"none" placeholder:"FILE" help:"Name each zone after its commonest label in this file or folder of labelled abstracts. May be repeated."`
	Out    string   `required:"" short:"o" placeholder:"BUNDLE" help:"File to write."`
}

// fewSentences is the number of labelled sentences below which a zone's name is
// little more than a guess.
const fewSentences = 3

func (*nameCommand) Help() string {
	return `Zones that get the same name become one. A labelled file is a filled-in sheet from "untopic sample", the page's exported corrections, or JSON Lines with "sentences" and "labels".

Examples:

  untopic name own.untopic 1,2=background 3=objective 4,5,6=method 7,8=result 9,10=conclusion --out named.untopic
  untopic name own.untopic --labels sample.csv --out named.untopic
  untopic name own.untopic --labels sample.csv 3=objective --out named.untopic`
}

func (c *nameCommand) Run() error {
	if len(c.Names) == 0 && len(c.Labels) == 0 {
		return usagef("give names, such as 1,2=background, or --labels")
	}
	if err := checkOutput(c.Out, slices.Concat(c.Labels, []string{c.Bundle})...); err != nil {
		return err
	}
	model, data, err := modelFlag{Model: c.Bundle}.loadWithBytes()
	if err != nil {
		return err
	}
	info := model.Info()
	byHand, err := parseNames(c.Names, info.Zones)
	if err != nil {
		return err
	}
	suggestions, scheme, err := c.suggest(model)
	if err != nil {
		return err
	}

	t := table.New("Names", "Zone", "Name", "Labelled sentences", "With that label")
	names := make([]string, len(info.Zones))
	var nameless []string
	for z, zone := range info.Zones {
		switch s := suggestions[z]; {
		case byHand[z] != "":
			names[z] = byHand[z]
			t.Add(zone.Name, names[z])
		case s.Name != "":
			names[z] = s.Name
			t.Add(zone.Name, s.Name, fmt.Sprintf("%.1f", s.Sentences), fmt.Sprintf("%.0f%%", 100*s.Agreement))
			if s.Sentences < fewSentences {
				notef("warning: %q has under %d labelled sentences; check its name, or give one as %d=NAME", zone.Name, fewSentences, z+1)
			}
		case info.NamedZones:
			names[z] = zone.Name
		default:
			nameless = append(nameless, strconv.Itoa(z+1))
		}
	}
	if len(nameless) > 0 {
		return usagef("every zone needs a name: add, for instance, %s=other", strings.Join(nameless, ","))
	}
	for _, label := range scheme {
		if !slices.Contains(names, label) {
			notef("warning: no zone is mostly %q, so the bundle will never give that label", label)
		}
	}
	if err := c.write(data, names, info); err != nil {
		return err
	}
	return table.WriteText(os.Stdout, t)
}

// parseNames returns the name that the arguments give to each zone, if any.
func parseNames(args []string, zones []record.Zone) ([]string, error) {
	names := make([]string, len(zones))
	for _, arg := range args {
		list, name, found := strings.Cut(arg, "=")
		if !found {
			return nil, usagef("%q is not of the form ZONES=NAME, such as 1,2=background", arg)
		}
		if err := induce.CheckName(name); err != nil {
			return nil, usageError{err}
		}
		for key := range strings.SplitSeq(list, ",") {
			z := slices.IndexFunc(zones, func(zone record.Zone) bool { return zone.Name == key })
			if number, err := strconv.Atoi(key); z < 0 && err == nil {
				z = number - 1
			}
			if z < 0 || z >= len(zones) {
				return nil, usagef("the bundle has no zone %q: give a number from 1 to %d, or a name that untopic inspect shows", key, len(zones))
			}
			if names[z] != "" && names[z] != name {
				return nil, usagef("zone %d is named both %q and %q", z+1, names[z], name)
			}
			names[z] = name
		}
	}
	return names, nil
}

// suggest returns a suggestion for each zone, which is empty without --labels,
// and all the labels that are used.
func (c *nameCommand) suggest(model *engine.Model) (suggestions []induce.Suggestion, scheme []string, err error) {
	if len(c.Labels) == 0 {
		return make([]induce.Suggestion, len(model.Info().Zones)), nil, nil
	}
	sets, err := labelled.ReadSets(c.Labels...)
	if err != nil {
		return nil, nil, err
	}
	abstracts := labelled.Pool(sets)
	suggestions, err = induce.Suggest(model, abstracts)
	return suggestions, labelled.Scheme(abstracts), err
}

// write saves the named bundle. A name that this bundle or the pretrained one
// knows brings its description along, and a new name keeps the zone's own.
func (c *nameCommand) write(data []byte, names []string, info record.ModelInfo) error {
	pretrained, err := assets.Model()
	if err != nil {
		return err
	}
	known, zones := slices.Concat(info.Zones, pretrained.Info().Zones), slices.Clone(info.Zones)
	for z, name := range names {
		if i := slices.IndexFunc(known, func(zone record.Zone) bool { return zone.Name == name }); i >= 0 {
			zones[z] = known[i]
		}
		zones[z].Name = name
	}
	named, err := induce.Name(data, zones)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Bundle, err)
	}
	return atomicfile.WriteFile(c.Out, named)
}
