package metrics

import "math"

// A Prediction is a classifier's probability for its top label, and whether
// that label was right.
type Prediction struct {
	Confidence float64
	Right      bool
}

// A Bin is one bar of a reliability diagram: the predictions whose confidence
// is above Low and at most High.
type Bin struct {
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Count int     `json:"count"`
	// Confidence is the bin's mean, which Accuracy would equal if the
	// classifier were calibrated.
	Confidence float64 `json:"confidence"`
	Accuracy   float64 `json:"accuracy"`
}

// Reliability sorts predictions into n bins of equal width.
func Reliability(predictions []Prediction, n int) []Bin {
	bins := make([]Bin, n)
	for _, p := range predictions {
		bin := &bins[min(max(int(math.Ceil(p.Confidence*float64(n)))-1, 0), n-1)]
		bin.Count++
		bin.Confidence += p.Confidence
		if p.Right {
			bin.Accuracy++
		}
	}
	for i := range bins {
		bin := &bins[i]
		bin.Low, bin.High = Share(i, n), Share(i+1, n)
		bin.Confidence /= float64(max(bin.Count, 1))
		bin.Accuracy /= float64(max(bin.Count, 1))
	}
	return bins
}

// CalibrationError returns the expected calibration error: the gap between
// confidence and accuracy in each of n bins, weighted by the bin's size.
func CalibrationError(predictions []Prediction, n int) float64 {
	gap := 0.0
	for _, bin := range Reliability(predictions, n) {
		gap += Share(bin.Count, len(predictions)) * math.Abs(bin.Confidence-bin.Accuracy)
	}
	return gap
}

// AUROC returns the area under the ROC curve of confidence as a sign of being
// right: the chance that a right prediction is more confident than a wrong
// one, ties counting half. It is 0.5 if all are right or all are wrong.
func AUROC(predictions []Prediction) float64 {
	confidences := make([]float64, len(predictions))
	for i, p := range predictions {
		confidences[i] = p.Confidence
	}
	ranks, _ := rank(confidences)
	var right, rankSum float64
	for i, p := range predictions {
		if p.Right {
			right++
			rankSum += ranks[i]
		}
	}
	wrong := float64(len(predictions)) - right
	if right == 0 || wrong == 0 {
		return 0.5
	}
	return (rankSum - right*(right+1)/2) / (right * wrong)
}
