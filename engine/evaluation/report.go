package evaluation

import "untopic/engine/metrics"

// NoZone stands in a confusion matrix for the sentences that got no zone, such
// as those in an unknown language. They count as wrong.
const NoZone = "(none)"

// A Report holds every figure of an evaluation. Shares run from 0 to 1, and
// intervals are 95% intervals, bootstrapped by abstract.
type Report struct {
	// Model identifies the bundle.
	Model   string      `json:"model"`
	Options Options     `json:"options"`
	Sets    []SetReport `json:"sets"`
	// Overall is nil for a model whose zones have no names.
	Overall  *Overall `json:"overall,omitempty"`
	Warnings []string `json:"warnings"`
}

// A SetReport holds the figures of one labelled set.
type SetReport struct {
	Name       string     `json:"name"`
	Abstracts  int        `json:"abstracts"`
	Sentences  int        `json:"sentences"`
	Clustering Clustering `json:"clustering"`
	// Classification is nil for a model whose zones have no names.
	Classification *Classification `json:"classification,omitempty"`
	// Presence is nil if the records do not judge the presence of zones.
	Presence *Presence `json:"presence,omitempty"`
}

// Clustering compares zones and labels as partitions, whatever their names. The
// baseline takes the five position bins as its clusters.
type Clustering struct {
	ARI         metrics.Estimate `json:"ari"`
	AMI         float64          `json:"ami"`
	PositionARI float64          `json:"position_ari"`
	PositionAMI float64          `json:"position_ami"`
}

// Classification compares each sentence's zone with its label.
type Classification struct {
	Accuracy metrics.Estimate `json:"accuracy"`
	// PositionAccuracy is that of giving each sentence the commonest label of
	// its position bin in the set's other abstracts.
	PositionAccuracy metrics.Estimate   `json:"position_accuracy"`
	Macro            metrics.Scores     `json:"macro"`
	Kappa            float64            `json:"kappa"`
	Labels           []LabelScores      `json:"labels"`
	Confusion        *metrics.Confusion `json:"confusion"`
}

// LabelScores are the scores of one label.
type LabelScores struct {
	Label     string           `json:"label"`
	Sentences int              `json:"sentences"`
	Precision float64          `json:"precision"`
	Recall    float64          `json:"recall"`
	F         metrics.Estimate `json:"f"`
}

// Overall holds the figures of all sets together.
type Overall struct {
	// MeanAccuracy and MeanPositionAccuracy weigh every set alike. The other
	// figures pool the sentences.
	MeanAccuracy         metrics.Estimate `json:"mean_accuracy"`
	MeanPositionAccuracy float64          `json:"mean_position_accuracy"`
	Pooled               Classification   `json:"pooled"`
	Calibration          Calibration      `json:"calibration"`
	Doubt                Doubt            `json:"doubt"`
}

// Calibration compares the probability of each sentence's zone with how often
// that zone is right, in ten bins.
type Calibration struct {
	Error metrics.Estimate `json:"error"`
	Bins  []metrics.Bin    `json:"bins"`
}

// Doubt says how well the doubtful sentences, those that show a second zone,
// are told from the confident ones.
type Doubt struct {
	Doubtful          int     `json:"doubtful"`
	Confident         int     `json:"confident"`
	DoubtfulAccuracy  float64 `json:"doubtful_accuracy"`
	ConfidentAccuracy float64 `json:"confident_accuracy"`
	// EitherRight is the share of doubtful sentences whose first or second zone
	// is right.
	EitherRight float64 `json:"either_right"`
	// ErrorsFlagged is the share of wrong zones that are marked as doubtful.
	ErrorsFlagged float64 `json:"errors_flagged"`
	// AUROC is the chance that a right zone has a higher probability than a
	// wrong one.
	AUROC float64 `json:"auroc"`
}

// Presence compares the judgements of whether an abstract has a zone with its
// labels. The aside zone is left out.
type Presence struct {
	// Against is "all_labels" if every abstract has them. Otherwise it is
	// "labels", which miss a sentence's second job, and so flatter "not found".
	Against string `json:"against"`
	// NotFoundWrong is the share of "not found" judgements whose zone is there.
	NotFoundWrong metrics.Estimate `json:"not_found_wrong"`
	Judgements
	Zones []ZonePresence `json:"zones"`
}

// ZonePresence holds the judgements of one zone.
type ZonePresence struct {
	Zone string `json:"zone"`
	Judgements
}

// Judgements counts the three judgements of presence.
type Judgements struct {
	Found    Outcomes `json:"found"`
	Unsure   Outcomes `json:"unsure"`
	NotFound Outcomes `json:"not_found"`
}

// Outcomes splits judgements by what the labels say.
type Outcomes struct {
	Present int `json:"present"`
	Absent  int `json:"absent"`
}
