package wordvec

import (
	"math"
	"math/rand/v2"
	"testing"

	"untopic/engine/kernel/dense"
)

// Words 1 to 5 stand before word 11, and words 6 to 10 after it. Only a model
// that heeds offsets can tell the two classes apart.
func TestWordsUsedAlikeGetLikeVectors(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var sentences [][]int32
	for range 2000 {
		sentences = append(sentences, []int32{1 + rng.Int32N(5), 11}, []int32{11, 6 + rng.Int32N(5)})
	}
	vectors, err := Train(t.Context(), sentences, Config{Rows: 12, Dim: 16, Passes: 3, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	for a := 1; a <= 10; a++ {
		for b := 1; b < a; b++ {
			x, y := vectors.Row(a), vectors.Row(b)
			cosine := float64(dense.Dot(x, y)) / math.Sqrt(float64(dense.Dot(x, x)*dense.Dot(y, y)))
			if alike := (a > 5) == (b > 5); alike != (cosine > 0.6) {
				t.Errorf("words %d and %d: cosine %.2f", a, b, cosine)
			}
		}
	}
}
