package evaluation

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"untopic/engine/labelled"
	"untopic/engine/record"
)

var scripted = record.ModelInfo{ID: "m", NamedZones: true, Zones: []record.Zone{{Name: "aim"}, {Name: "result"}, {Name: "conclusion"}}}

// obey is a model that does what each sentence says: "ZONE PROBABILITY [SECOND]".
// It finds the zones that come first, and is unsure of those that come second.
func obey(doc record.Document, _ record.Options) record.Record {
	if doc.Sentences[0] == "fail" {
		return record.Failed(doc, record.Internal, "as told")
	}
	rec := record.Record{Structure: &record.Structure{}}
	for _, sentence := range doc.Sentences {
		words := append(strings.Fields(sentence), "")
		p, _ := strconv.ParseFloat(words[1], 64)
		rec.Sentences = append(rec.Sentences, record.Sentence{Zone: words[0], Probabilities: map[string]float64{words[0]: p}, SecondZone: words[2]})
	}
	for _, zone := range scripted.Zones {
		summary := record.ZoneSummary{Zone: zone.Name, Presence: record.NotFound}
		if slices.ContainsFunc(rec.Sentences, func(s record.Sentence) bool { return s.Zone == zone.Name }) {
			summary.Presence = record.Found
		} else if slices.ContainsFunc(rec.Sentences, func(s record.Sentence) bool { return s.SecondZone == zone.Name }) {
			summary.Presence = record.Unsure
		}
		rec.Structure.Zones = append(rec.Structure.Zones, summary)
	}
	return rec
}

// set makes abstracts of the form "LABEL[+LABEL]: SENTENCE | …".
func set(name string, abstracts ...string) labelled.Set {
	s := labelled.Set{Name: name}
	for _, abstract := range abstracts {
		var a labelled.Abstract
		for part := range strings.SplitSeq(abstract, " | ") {
			labels, sentence, _ := strings.Cut(part, ": ")
			all := strings.Split(labels, "+")
			a.Sentences, a.Labels, a.AllLabels = append(a.Sentences, sentence), append(a.Labels, all[0]), append(a.AllLabels, all)
		}
		s.Abstracts = append(s.Abstracts, a)
	}
	return s
}

var (
	fine = set("fine",
		"aim: aim 0.95 | result+conclusion: result 0.95",
		"aim: aim 0.95 | conclusion: result 0.55 conclusion",
		"Aim: aim 0.55 result | result: conclusion 0.95",
	)
	coarse = set("coarse", "aim: conclusion 0.95 | result: conclusion 0.95 | result: result 0.95")
	merged = Cover{"coarse", "result", []string{"result", "conclusion"}}
)

func evaluate(t *testing.T, info record.ModelInfo, o Options, sets ...labelled.Set) *Report {
	t.Helper()
	o.Resamples = 200
	report, err := Evaluate(t.Context(), info, obey, sets, o)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := json.Marshal(report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFiguresWorkedByHand(t *testing.T) {
	r := evaluate(t, scripted, Options{Covers: []Cover{merged}}, fine, coarse, set("one", "aim: aim 1"))
	first, doubt := r.Sets[0].Classification, r.Overall.Doubt
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"accuracy", first.Accuracy.Value, 4.0 / 6},
		{"lowest resampled accuracy", first.Accuracy.Low, 0.5},
		{"accuracy with a cover", r.Sets[1].Classification.Accuracy.Value, 2.0 / 3},
		{"mean accuracy", r.Overall.MeanAccuracy.Value, 7.0 / 9},
		{"pooled accuracy", r.Overall.Pooled.Accuracy.Value, 0.7},
		// Without its own abstract, each last sentence's bin favours the wrong label.
		{"position baseline", first.PositionAccuracy.Value, 0.5},
		{"F of result", first.Labels[1].F.Value, 0.5},
		{"calibration error", r.Overall.Calibration.Error.Value, (7*0.95 + 1 - 6 + 2*0.55 - 1) / 10},
		{"accuracy when doubtful", doubt.DoubtfulAccuracy, 0.5},
		{"accuracy when confident", doubt.ConfidentAccuracy, 0.75},
		{"first or second right", doubt.EitherRight, 1},
		{"errors flagged", doubt.ErrorsFlagged, 1.0 / 3},
		{"not found, yet a second label", r.Sets[0].Presence.NotFoundWrong.Value, 1},
	} {
		if math.Abs(c.got-c.want) > 1e-9 {
			t.Errorf("%s = %v, want %v", c.name, c.got, c.want)
		}
	}
	if got, want := r.Sets[1].Classification.Confusion.Counts, [][]int{{0, 1}, {0, 2}}; !reflect.DeepEqual(got, want) {
		t.Errorf("confusion with a cover %v, want %v", got, want)
	}
	if got, want := r.Sets[0].Presence.Judgements, (Judgements{Outcomes{4, 2}, Outcomes{2, 0}, Outcomes{1, 0}}); got != want {
		t.Errorf("presence %v, want %v", got, want)
	}
	if got := r.Sets[1].Presence.Zones; len(got) != 1 || got[0].Zone != "aim" {
		t.Errorf("a label that covers two zones tells of neither, but presence is %v", got)
	}
	if got := len(r.Tables(true)) - len(r.Tables(false)); got != 6 {
		t.Errorf("each set added %d tables in all, want 6", got)
	}
}

func TestUnnamedZonesAreClusters(t *testing.T) {
	induced := record.ModelInfo{Zones: []record.Zone{{Name: "1"}, {Name: "2"}}}
	s := set("s", slices.Repeat([]string{"x: 2 1 | y: 1 1"}, 100)...)
	plain, mixed := evaluate(t, induced, Options{}, s), evaluate(t, induced, Options{Shuffle: true}, s).Sets[0].Clustering
	if c := plain.Sets[0].Clustering; plain.Overall != nil || len(plain.Tables(true)) != 1 || c.ARI.Value != 1 || c.PositionARI != 1 {
		t.Errorf("in order: %+v", plain)
	}
	if mixed.ARI.Value != 1 || math.Abs(mixed.AMI-1) > 1e-9 || mixed.PositionARI > 0.1 {
		t.Errorf("shuffled: %+v", mixed)
	}
}

func TestLossesAreCountedAndReported(t *testing.T) {
	r := evaluate(t, scripted, Options{}, set("s", "aim: fail", "aim: aim 1 | gap: aim 1"))
	if c := r.Sets[0].Classification; c.Accuracy.Value != 1.0/3 || !slices.Contains(c.Confusion.Labels, NoZone) || len(r.Warnings) != 3 {
		t.Errorf("accuracy %v, labels %q, warnings %q", c.Accuracy, c.Confusion.Labels, r.Warnings)
	}
}

func TestCovers(t *testing.T) {
	own := set("own", "goal: aim 1")
	for cover, want := range map[string]string{
		"own:GOAL=aim,result": "",
		"goal":                "not of the form",
		"goal=aim,":           "not of the form",
		"goal=aims":           `cannot cover "aims"`,
		"gaol=aim":            `label "gaol"`,
		"onw:goal=aim":        `set "onw"`,
	} {
		c, err := ParseCover(cover)
		if err == nil {
			_, err = Evaluate(t.Context(), scripted, obey, []labelled.Set{own}, Options{Covers: []Cover{c}})
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", cover, err, want)
		}
	}
	if _, err := Evaluate(t.Context(), scripted, obey, []labelled.Set{own}, Options{}); err == nil || !strings.Contains(err.Error(), "goal=aim") {
		t.Errorf("a foreign scheme gave %v", err)
	}
}
