package record

// Structure describes an abstract as a whole. For text in a language that the
// bundle does not know, it holds only the counts.
type Structure struct {
	// Words counts the runs of non-space characters, markup aside.
	Words int `json:"words"`
	// Characters counts code points as displayed, spaces included.
	Characters int `json:"characters"`
	// Field is the field of study whose published abstracts are the norm.
	Field        string `json:"field,omitempty"`
	FieldGuessed bool   `json:"field_guessed,omitempty"`
	// Zones has one entry for each zone of the bundle, in the bundle's order.
	Zones []ZoneSummary `json:"zones"`
	// Notes are observations on the abstract, never a grade.
	Notes []Note `json:"notes"`
}

// A ZoneSummary says how much of an abstract one zone takes up.
type ZoneSummary struct {
	Zone  string  `json:"zone"`
	Words int     `json:"words"`
	Share float64 `json:"share"`
	// Presence is judged over the whole abstract, so a zone with no words of
	// its own may still be found as a sentence's second job.
	Presence Presence `json:"presence"`
	// NormShare is the zone's mean share in published abstracts of the field.
	NormShare *float64 `json:"norm_share,omitempty"`
}

// Presence says whether an abstract has a zone.
type Presence string

// The three judgements of presence.
const (
	Found    Presence = "found"
	Unsure   Presence = "unsure"
	NotFound Presence = "not_found"
)

// A Note is one observation on an abstract's structure.
type Note struct {
	Code    string `json:"code"`
	Zone    string `json:"zone,omitempty"`
	Message string `json:"message"`
}

// A Check is the state of one of the caller's [Requirements].
type Check struct {
	Rule   Rule   `json:"rule"`
	Status Status `json:"status"`
	// Zone is set for [RequiredZone], and Count and Limit for the limits.
	Zone  string `json:"zone,omitempty"`
	Count int    `json:"count,omitempty"`
	Limit int    `json:"limit,omitempty"`
}

// A Rule is a kind of requirement.
type Rule string

// The kinds of requirement.
const (
	RequiredZone   Rule = "zone"
	WordLimit      Rule = "word_limit"
	CharacterLimit Rule = "character_limit"
)

// Status says whether a requirement is met.
type Status string

// The states of a requirement.
const (
	Met       Status = "met"
	Uncertain Status = "unsure"
	Unmet     Status = "unmet"
)
