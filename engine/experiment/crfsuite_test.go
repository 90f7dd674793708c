package experiment

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"untopic/engine/labelled"
	"untopic/engine/linear"
	"untopic/engine/metrics"
)

// CRFsuite (python-crfsuite 0.9.12, c1 = 1, c2 = 0) was given the baseline
// features of BIORC800's training abstracts, and scored on its dev abstracts.
const crfsuiteAccuracy = 0.8585

func TestCRFIsWithinAPointOfCRFsuite(t *testing.T) {
	dir := os.Getenv("UNTOPIC_DATA")
	if dir == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	sets, err := labelled.ReadSets(filepath.Join(dir, "zones/train/biorc800.jsonl.gz"), filepath.Join(dir, "zones/dev/biorc800.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	d, split := newData(nil, labelled.Pool(sets)), len(sets[0].Abstracts)
	scheme := labelled.Scheme(d.labelled)
	sequences := d.sequences(featureSets[0], nil, scheme)
	m := linear.TrainCRF(sequences[:split], len(scheme), linear.Config{L1: penalty})
	var confusion metrics.Confusion
	for _, s := range sequences[split:] {
		for i, label := range m.Predict(s.Items) {
			confusion.Add(scheme[s.Labels[i]], scheme[label])
		}
	}
	t.Logf("accuracy %.4f, CRFsuite's %.4f", confusion.Accuracy(), crfsuiteAccuracy)
	if math.Abs(confusion.Accuracy()-crfsuiteAccuracy) > 0.01 {
		t.Error("they are over a point apart")
	}
}
