package labeller

import (
	"untopic/engine/bundle"
	"untopic/engine/kernel"
)

// Section names the labeller's section in a bundle.
const Section = "labeller"

// A LayerSize is the number of a layer's inputs and outputs.
type LayerSize struct{ Inputs, Outputs int }

// LayerSizes returns the size of each of [Labeller.Layers]. The output layer is
// padded to a whole block.
func (s Shape) LayerSizes() []LayerSize {
	input, recurrent := LayerSize{s.Hidden, Gates * s.State}, LayerSize{s.State, Gates * s.State}
	return []LayerSize{
		{Window * s.Dim, s.Filters},
		{s.Pooled(), s.Hidden},
		input, input,
		recurrent, recurrent,
		{s.Joined(), (s.Zones + kernel.Block - 1) / kernel.Block * kernel.Block},
	}
}

// Layers returns the layers in the order in which they are stored.
func (l *Labeller) Layers() []*Layer {
	return []*Layer{&l.Convolution, &l.Sentence, &l.Input[0], &l.Input[1], &l.Recurrent[0], &l.Recurrent[1], &l.Output}
}

// Encode returns the data of the section.
func (l *Labeller) Encode() []byte {
	var w bundle.Writer
	for _, size := range []int{l.Rows, l.Dim, l.Filters, l.Hidden, l.State, l.Zones} {
		w.Int(size)
	}
	bundle.PutArray(&w, l.Vectors.Codes)
	bundle.PutArray(&w, l.Vectors.Steps)
	w.Float(l.Vectors.Unit)
	for _, layer := range l.Layers() {
		bundle.PutArray(&w, layer.Weights)
		bundle.PutArray(&w, layer.Scales)
		bundle.PutArray(&w, layer.Biases)
	}
	return w.Bytes()
}

// Open reads in place what [Labeller.Encode] wrote.
func Open(data []byte) (*Labeller, error) {
	r := bundle.NewReader(Section, data)
	l := &Labeller{
		Shape:   Shape{Rows: r.Int(), Dim: r.Int(), Filters: r.Int(), Hidden: r.Int(), State: r.Int(), Zones: r.Int()},
		Vectors: Vectors{Codes: bundle.Array[uint8](r), Steps: bundle.Array[uint8](r), Unit: r.Float()},
	}
	for _, size := range []int{l.Dim, l.Filters, l.Hidden, l.State} {
		r.Require(size > 0 && size <= maxLayerSize && size%kernel.Block == 0, "layer sizes in whole blocks")
	}
	r.Require(l.Zones > 0 && l.Zones <= bundle.MaxZones, "1 to 255 zones")
	r.Require(len(l.Vectors.Steps) == l.Rows && len(l.Vectors.Codes) == l.Rows*l.Dim/2, "a vector for each row")
	layers := l.Layers()
	for i, size := range l.LayerSizes() {
		layer := Layer{
			Matrix: kernel.Matrix{Weights: bundle.Array[int8](r), Width: size.Outputs, Depth: size.Inputs},
			Scales: bundle.Array[float32](r),
			Biases: bundle.Array[float32](r),
		}
		r.Require(size.Inputs <= maxLayerSize && len(layer.Weights) == size.Inputs*size.Outputs &&
			len(layer.Scales) == size.Outputs && len(layer.Biases) == size.Outputs, "layers of the stated sizes")
		*layers[i] = layer
	}
	return l, r.Err()
}
