package evaluation_test

import (
	"os"
	"path/filepath"
	"testing"

	"untopic/assets"
	"untopic/engine/evaluation"
	"untopic/engine/labelled"
)

// accuracyFloor lies a little under what the pretrained bundle scores, so that a
// change which harms the tokeniser, the labeller or the rules shows.
const accuracyFloor = 0.803

func TestPretrainedAccuracy(t *testing.T) {
	dir := os.Getenv("UNTOPIC_DATA")
	if dir == "" {
		t.Skip("UNTOPIC_DATA is not set")
	}
	sets, err := labelled.ReadSets(filepath.Join(dir, "zones", "dev"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := assets.Model()
	if err != nil {
		t.Fatal(err)
	}
	report, err := evaluation.Evaluate(t.Context(), model.Info(), model.Annotate, sets, evaluation.Options{
		Covers: []evaluation.Cover{{Set: "csabstruct", Label: "result", Zones: []string{"conclusion"}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range report.Sets {
		t.Logf("%s: %.4f", set.Name, set.Classification.Accuracy.Value)
	}
	got := report.Overall.MeanAccuracy.Value
	if t.Logf("mean: %.4f", got); got < accuracyFloor {
		t.Errorf("the mean accuracy is under %v", accuracyFloor)
	}
}
