// Package network trains the zone labeller in floating point, by
// backpropagation, and quantises it. Package labeller describes the network and
// runs the result.
package network

import (
	"math"
	"math/rand/v2"
	"slices"

	"untopic/engine/kernel/dense"
	"untopic/engine/labeller"
)

// The layers, in the order of [labeller.Shape.LayerSizes]. Each of the GRU's
// has a forward and then a backward direction.
const (
	convolution = 0
	sentence    = 1
	input       = 2
	recurrent   = 4
	output      = 6
)

// A Network is a labeller's parameters. Its fields are exported so that
// encoding/gob can checkpoint it.
type Network struct {
	labeller.Shape
	// Vectors has a row for each [labeller.Row].
	Vectors dense.Matrix
	// Each layer has a row of weights for each input, then a row of biases.
	Layers []dense.Matrix
}

// DefaultShape returns the sizes that suit some thousand labelled abstracts.
func DefaultShape(vectors dense.Matrix, zones int) labeller.Shape {
	return labeller.Shape{Rows: vectors.Rows, Dim: vectors.Cols, Filters: 192, Hidden: 128, State: 64, Zones: zones}
}

// New returns a network with a copy of the word vectors and random weights.
func New(shape labeller.Shape, vectors dense.Matrix, seed uint64) *Network {
	n := &Network{Shape: shape, Vectors: clone(vectors)}
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, size := range shape.LayerSizes() {
		n.Layers = append(n.Layers, randomLayer(size, rng))
	}
	return n
}

func randomLayer(size labeller.LayerSize, rng *rand.Rand) dense.Matrix {
	layer := dense.New(size.Inputs+1, size.Outputs)
	limit := 1 / math.Sqrt(float64(size.Inputs))
	for i := range size.Inputs * size.Outputs {
		layer.Data[i] = float32((2*rng.Float64() - 1) * limit)
	}
	return layer
}

// Clone returns a copy that shares nothing with n.
func (n *Network) Clone() *Network {
	c := &Network{Shape: n.Shape, Vectors: clone(n.Vectors)}
	for _, layer := range n.Layers {
		c.Layers = append(c.Layers, clone(layer))
	}
	return c
}

// Adopt copies what another network of the same shape knows of a sentence by
// itself: its word vectors, and its layers below the GRU.
func (n *Network) Adopt(other *Network) {
	n.Vectors = clone(other.Vectors)
	n.Layers[convolution], n.Layers[sentence] = clone(other.Layers[convolution]), clone(other.Layers[sentence])
}

// Rezone changes the zones that the network tells apart. Zone z takes over what
// the network knows of its present zone from[z], or starts afresh if that is -1.
func (n *Network) Rezone(from []int) {
	old := n.Layers[output]
	n.Zones = len(from)
	layer := dense.New(old.Rows, n.LayerSizes()[output].Outputs)
	for z, source := range from {
		for i := 0; i < old.Rows && source >= 0; i++ {
			layer.Row(i)[z] = old.Row(i)[source]
		}
	}
	n.Layers[output] = layer
}

func clone(m dense.Matrix) dense.Matrix {
	m.Data = slices.Clone(m.Data)
	return m
}

func weights(layer dense.Matrix) dense.Matrix { return layer.RowRange(0, layer.Rows-1) }
func biases(layer dense.Matrix) []float32     { return layer.Row(layer.Rows - 1) }
