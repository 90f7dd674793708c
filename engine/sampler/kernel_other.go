//go:build !amd64 || purego

package sampler

func (p *products) multiply(cells []uint32, zones, words int) { p.multiplyPlain(cells, zones, words) }

func (*table) prefetch([]Token) {}
