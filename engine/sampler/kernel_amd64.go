//go:build !purego

package sampler

import "golang.org/x/sys/cpu"

// multiply gives the same bits as [products.multiplyPlain], four zones at a
// time. The lanes past the last zone read a row's entries, and are never used.
func (p *products) multiply(cells []uint32, zones, words int) {
	if cpu.X86.HasAVX {
		multiplyAVX(p, &cells[0], zones, words)
	} else {
		p.multiplyPlain(cells, zones, words)
	}
}

// prefetch starts loading the rows of some tokens into the cache.
func (t *table) prefetch(tokens []Token) {
	prefetchRows(tokens, &t.starts[0], &t.cells[0], t.zones+stride)
}

//go:noescape
func multiplyAVX(p *products, cells *uint32, zones, words int)

//go:noescape
func prefetchRows(tokens []Token, starts, cells *uint32, last int)
