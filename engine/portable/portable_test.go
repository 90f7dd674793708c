package portable

import (
	"math"
	"testing"
)

func TestAgreesWithPackageMath(t *testing.T) {
	for x := -690.0; x < 690; x += 0.0371 {
		if miss := math.Abs(Exp(x)/math.Exp(x) - 1); miss > 1e-9 {
			t.Fatalf("Exp(%v) is off by %v", x, miss)
		}
		if miss := math.Abs(Log(math.Exp(x)) - x); miss > 1e-9 {
			t.Fatalf("Log(e^%v) is off by %v", x, miss)
		}
		if miss := math.Abs(Tanh(x/20) - math.Tanh(x/20)); miss > 1e-9 {
			t.Fatalf("Tanh(%v) is off by %v", x/20, miss)
		}
	}
}

func TestExtremes(t *testing.T) {
	scores := []float64{1e6, 1e6, -1e6}
	Softmax(scores)
	for name, c := range map[string]struct{ got, want float64 }{
		"Sigmoid(huge)":  {Sigmoid(1e9), 1},
		"Tanh(-huge)":    {Tanh(-1e9), -1},
		"Log(0)":         {Log(0), math.Inf(-1)},
		"Softmax, top":   {scores[0], 0.5},
		"Softmax, least": {scores[2], 0},
		"Round":          {Round(0.123456), 0.1235},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
