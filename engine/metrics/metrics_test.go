package metrics

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
)

// The expected values come from scikit-learn 1.9.1 and SciPy 1.17.1.

const truth, predicted = "aaaaabbbbbbcccddaabbc", "aabacbbbbaeccbaaaabcc"

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func series[T any](n int, f func(i int) T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = f(i)
	}
	return values
}

func TestConfusion(t *testing.T) {
	c := NewConfusion("b", "never used")
	for i := range truth {
		c.Add(truth[i:i+1], predicted[i:i+1])
	}
	near(t, "accuracy", c.Accuracy(), 0.6190476190476191)
	near(t, "macro precision", c.Macro().Precision, 0.3878571428571429)
	near(t, "macro recall", c.Macro().Recall, 0.41785714285714287)
	near(t, "macro F", c.Macro().F, 0.4)
	near(t, "kappa", c.Kappa(), 0.4563106796116505)
	near(t, "precision of b", c.Class(0).Precision, 0.7142857142857143)
	near(t, "recall of b", c.Class(0).Recall, 0.625)
}

func TestDegenerateInputGivesNumbers(t *testing.T) {
	var c Confusion
	near(t, "scores of nothing", c.Accuracy()+c.Kappa()+c.Macro().F, 0)
	c.Add("a", "a")
	near(t, "kappa of one label", c.Kappa(), 0)
	near(t, "calibration error of nothing", CalibrationError(nil, 10), 0)
	near(t, "AUROC without errors", AUROC([]Prediction{{0.9, true}}), 0.5)
	same := []float64{1, 2, 3}
	near(t, "t-test of equals", PairedT(same, same).P, 1)
	near(t, "t-test of one pair", PairedT(same[:1], same[1:2]).P, 1)
	near(t, "t-test of a constant shift", PairedT(same[:2], same[1:]).P, 0)
	near(t, "Wilcoxon's test of equals", Wilcoxon(same, same).P, 1)
}

func TestClustering(t *testing.T) {
	for _, c := range []struct {
		a, b     string
		ari, ami float64
	}{
		{truth, predicted, 0.19792498004788509, 0.19184699603812624},
		{"aabb", "abab", -0.5, -0.5},
		{"aaaa", "abcd", 0, 0},
		{"aabbcc", "xxyyzz", 1, 1},
		{"aaabbb", "aaaaaa", 0, 0},
		{"aaa", "bbb", 1, 1},
		{"abc", "xyz", 1, 1},
		{"", "", 1, 1},
	} {
		near(t, "ARI of "+c.a+" and "+c.b, ARI([]byte(c.a), []byte(c.b)), c.ari)
		near(t, "AMI of "+c.a+" and "+c.b, AMI([]byte(c.a), []byte(c.b)), c.ami)
	}
	a := series(3000, func(i int) int { return i % 6 })
	b := series(3000, func(i int) int {
		if i*i%7 == 1 {
			return (i%6 + 1 + i%5/4*3) % 10
		}
		return i%6 + i%5/4*3
	})
	near(t, "large ARI", ARI(a, b), 0.3515046265897928)
	near(t, "large AMI", AMI(a, b), 0.5158911868629117)
}

func TestSignificance(t *testing.T) {
	for _, c := range []struct {
		name        string
		a, b        []float64
		t, wilcoxon Test
	}{
		{
			"ten folds",
			[]float64{.83, .85, .81, .86, .84, .88, .80, .87, .82, .855}, []float64{.821, .853, .79, .845, .839, .85, .807, .858, .795, .85},
			Test{2.8002114349382947, 0.020705481705381105}, Test{6, 0.02734375},
		},
		{
			"ties and zeros",
			[]float64{5, 7, 3, 9, 4, 6, 8, 2, 7, 5}, []float64{3, 5, 4, 6, 4, 5, 5, 3, 3, 3},
			Test{2.7643280257527802, 0.021956201836445883}, Test{4, 0.02734375},
		},
		{
			"normal approximation",
			series(80, func(i int) float64 { return float64(i * 7 % 11) }), series(80, func(i int) float64 { return float64(i * 5 % 9) }),
			Test{2.0477319025688643, 0.04390936449351331}, Test{1013, 0.06283582276420008},
		},
	} {
		near(t, c.name+": t", PairedT(c.a, c.b).Statistic, c.t.Statistic)
		near(t, c.name+": P of t", PairedT(c.b, c.a).P, c.t.P)
		near(t, c.name+": W", Wilcoxon(c.a, c.b).Statistic, c.wilcoxon.Statistic)
		near(t, c.name+": P of W", Wilcoxon(c.b, c.a).P, c.wilcoxon.P)
	}
}

func TestCalibration(t *testing.T) {
	predictions := []Prediction{
		{.95, true}, {.9, true}, {.92, false}, {.85, true}, {.8, false}, {.8, true}, {.65, true},
		{.55, false}, {.52, true}, {.45, false}, {.35, false}, {1, true}, {.99, true}, {.72, true},
	}
	near(t, "AUROC", AUROC(predictions), 0.7666666666666666)
	accuracies := []float64{0, 0, 0.5, 1, 2.0 / 3, 1, 0.75}
	confidences := []float64{0.35, 0.45, 0.535, 0.65, 0.7733333333333334, 0.875, 0.965}
	for i, bin := range Reliability(predictions, 10)[3:] {
		near(t, "accuracy of a bin", bin.Accuracy, accuracies[i])
		near(t, "confidence of a bin", bin.Confidence, confidences[i])
	}
	near(t, "calibration error", CalibrationError(predictions, 10), (0.35+0.45+0.07+0.35+0.32+0.25+0.86)/14)
}

func TestBootstrap(t *testing.T) {
	units := series(60, func(i int) float64 { return float64(i * i % 17) })
	mean := func(x []float64) float64 { return stat.Mean(x, nil) }
	got := Bootstrap(units, 20000, 1, mean)
	near(t, "mean", got.Value, 7.933333333333334)
	if math.Abs(got.Low-6.5) > 0.05 || math.Abs(got.High-9.367) > 0.05 {
		t.Errorf("interval %+v, want about 6.5 to 9.367", got)
	}
	if again := Bootstrap(units, 20000, 1, mean); again != got {
		t.Errorf("the same seed gave %+v and %+v", got, again)
	}
	apart := StratifiedBootstrap([][]float64{{1, 1}, {5}}, 100, 1, func(s [][]float64) float64 { return mean(s[1]) - mean(s[0]) })
	if apart != (Estimate{4, 4, 4}) {
		t.Errorf("strata were mixed: %+v", apart)
	}
}
