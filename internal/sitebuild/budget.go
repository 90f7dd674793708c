package main

import (
	"fmt"
	"strings"
)

// budget is the most bytes that the page may load for its first result.
const budget = 4_500_000

// checkBudget counts the files as stored, which is what a host that compresses
// nothing sends. Any other host sends less.
func (b *builder) checkBudget() error {
	total := 0
	var list strings.Builder
	for _, path := range b.firstResult {
		total += len(b.files[path])
		fmt.Fprintf(&list, "\n%9d  %s", len(b.files[path]), path)
	}
	if total > budget {
		return fmt.Errorf("a first result takes %d bytes, over the budget of %d; make one of these smaller:%s", total, budget, &list)
	}
	page, engine, bundle := b.assets.Page.Size, b.assets.Engine.Size, b.assets.Bundle.Size
	fmt.Printf("A first result takes %d of %d kB: page %d, engine %d, bundle %d, the rest %d. File readers, on demand: %d.\n",
		total/1000, budget/1000, page/1000, engine/1000, bundle/1000, (total-page-engine-bundle)/1000, b.assets.Files.Size/1000)
	return nil
}
