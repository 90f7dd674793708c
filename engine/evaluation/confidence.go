package evaluation

import "untopic/engine/metrics"

const calibrationBins = 10

// appendPredictions appends the confidence of each sentence that got a zone.
func appendPredictions(dst []metrics.Prediction, abstracts []abstract) []metrics.Prediction {
	for _, a := range abstracts {
		for _, s := range a.sentences {
			if s.zone != "" {
				dst = append(dst, metrics.Prediction{Confidence: s.confidence, Right: s.right()})
			}
		}
	}
	return dst
}

func calibrate(abstracts []abstract, o Options) Calibration {
	predictions := appendPredictions(nil, abstracts)
	bins := metrics.Reliability(predictions, calibrationBins)
	return Calibration{Bins: bins, Error: metrics.Bootstrap(abstracts, o.Resamples, o.Seed, func(drawn []abstract) float64 {
		predictions = appendPredictions(predictions[:0], drawn)
		return metrics.CalibrationError(predictions, calibrationBins)
	})}
}

func assessDoubt(abstracts []abstract) Doubt {
	d := Doubt{AUROC: metrics.AUROC(appendPredictions(nil, abstracts))}
	var doubtfulRight, confidentRight, eitherRight int
	for _, s := range sentencesOf(abstracts) {
		switch {
		case s.doubtful:
			d.Doubtful++
			doubtfulRight += oneIf(s.right())
			eitherRight += oneIf(s.right() || s.secondRight)
		case s.zone != "":
			d.Confident++
			confidentRight += oneIf(s.right())
		}
	}
	d.DoubtfulAccuracy, d.ConfidentAccuracy = metrics.Share(doubtfulRight, d.Doubtful), metrics.Share(confidentRight, d.Confident)
	d.EitherRight = metrics.Share(eitherRight, d.Doubtful)
	flagged := d.Doubtful - doubtfulRight
	d.ErrorsFlagged = metrics.Share(flagged, flagged+d.Confident-confidentRight)
	return d
}
