package record

// ModelInfo tells a front end what a bundle knows, so that none of them
// hard-codes a zone, a language or a field of study.
type ModelInfo struct {
	// ID is the "model" of the bundle's records.
	ID            string `json:"id"`
	Name          string `json:"name"`
	FormatVersion int    `json:"format_version"`
	// Languages holds BCP 47 primary tags, such as "en". It is empty when the
	// bundle's language was not stated.
	Languages []string `json:"languages"`
	Zones     []Zone   `json:"zones"`
	// NamedZones is false when the zones were induced and only have numbers.
	NamedZones bool `json:"named_zones"`
	// Fields lists the fields of study that have norms.
	Fields   []string `json:"fields"`
	Sections []string `json:"sections"`
}

// A Zone is one of the things that a sentence can do.
type Zone struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	// Aside marks the zone of lines that are not part of the argument.
	Aside bool `json:"aside,omitempty"`
	// Formulae are the zone's commonest standard phrases, commonest first.
	Formulae []string `json:"formulae"`
}

// An Inspection lays a bundle open, as figure 2 of the Boilerplate-LDA paper
// does. Its lists are empty for a bundle without a sampler, and those by zone
// are also empty if the sampler was trained for other zones.
type Inspection struct {
	ModelInfo
	// ZoneWords holds each zone's most probable words.
	ZoneWords [][]string `json:"zone_words"`
	// Transitions[i][j] is the probability that zone j follows zone i. The
	// extra last row is the start state and the extra last column the end.
	Transitions [][]float64 `json:"transitions"`
	// Topics is ordered by share, largest first.
	Topics []Topic `json:"topics"`
}

// A Topic is one subject that the sampler found.
type Topic struct {
	// Share is the topic's part of all topical words in the corpus.
	Share float64  `json:"share"`
	Words []string `json:"words"`
}
