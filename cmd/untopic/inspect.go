package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"untopic/engine/record"
	"untopic/engine/table"
)

type inspectCommand struct {
	Bundle string `arg:"" optional:"" help:"Bundle to show. The default is the pretrained one."`
	Topics int    `default:"20" placeholder:"N" help:"Show the N largest topics, 20 unless given. JSON has all."`
	tableFlag
}

// formulaeShown is the number of formulae that tables show for a zone.
const formulaeShown = 6

func (*inspectCommand) Help() string {
	return `Examples:

  untopic inspect
  untopic inspect own.untopic --topics 50
  untopic inspect own.untopic --format json`
}

func (c *inspectCommand) Run() error {
	if c.Topics < 0 {
		return usagef("--topics cannot be negative")
	}
	model, err := modelFlag{Model: c.Bundle}.load()
	if err != nil {
		return err
	}
	in := model.Inspect()
	tables := []*table.Table{{
		Title: fmt.Sprintf("Bundle %s (model %s, format %d)", in.Name, in.ID, in.FormatVersion),
		Note: fmt.Sprintf("Language: %s. Sections: %s.",
			cmp.Or(strings.Join(in.Languages, ", "), "not stated"), strings.Join(in.Sections, ", ")),
	}}
	if !in.NamedZones {
		tables[0].Note += " Its zones have only numbers; untopic name gives them names."
	}
	for z := range in.Zones {
		tables = append(tables, zoneTable(in, z))
	}
	if len(in.Transitions) > 0 {
		tables = append(tables, transitionTable(in))
	}
	if shown := min(c.Topics, len(in.Topics)); shown > 0 {
		t := table.New(fmt.Sprintf("Topics: the largest %d of %d", shown, len(in.Topics)), "Words", "Share")
		for _, topic := range in.Topics[:shown] {
			t.Add(strings.Join(topic.Words, " "), fmt.Sprintf("%.1f%%", 100*topic.Share))
		}
		tables = append(tables, t)
	}
	return c.printFigures(in, tables)
}

func zoneTable(in record.Inspection, z int) *table.Table {
	zone := in.Zones[z]
	t := &table.Table{Title: fmt.Sprintf("Zone %d: %s", z+1, zone.Name), Note: zone.Description}
	if len(zone.Formulae) > 0 {
		t.Add("Formulae")
	}
	for _, formula := range zone.Formulae[:min(len(zone.Formulae), formulaeShown)] {
		t.Add("· " + formula)
	}
	if z < len(in.ZoneWords) && len(in.ZoneWords[z]) > 0 {
		t.Note = strings.TrimSpace(t.Note + " Words: " + strings.Join(in.ZoneWords[z], ", "))
	}
	return t
}

// transitionTable puts the start state first, as the paper's figure 2 does.
func transitionTable(in record.Inspection) *table.Table {
	zones := len(in.Zones)
	header, labels := []string{"From \\ to"}, []string{"start"}
	for z, zone := range in.Zones {
		header, labels = append(header, strconv.Itoa(z+1)), append(labels, fmt.Sprintf("%d %s", z+1, zone.Name))
	}
	t := table.New("Transitions", append(header, "end")...)
	for i, label := range labels {
		cells := []string{label}
		for _, p := range in.Transitions[(i+zones)%(zones+1)] {
			cells = append(cells, fmt.Sprintf("%.2f", p))
		}
		t.Add(cells...)
	}
	return t
}
