package render

import (
	"strconv"
	"strings"
)

// Strings overrides entries of the table of interface strings, by key. Beside
// the keys of [DefaultStrings] it may have "zone.NAME" and "field.NAME" for the
// names in a bundle, and "note.CODE" and "warning.CODE" for the engine's
// messages. A word in braces stands for a value.
type Strings map[string]string

// table is the one table of interface strings. A key that ends in "_one" is the
// singular of the key without that ending.
var table = [...]struct{ key, text string }{
	{"thousands", ","},
	{"no_zone", "No zone"},
	{"numbered_zone", "Zone {number}"},

	{"view_zones", "Zones"},
	{"view_boilerplate", "Boilerplate"},
	{"view_template", "Template"},
	{"view_structured", "Structured"},
	{"about_marks", "Underlined words are standard phrases. They are normal in scientific writing, and not a list of things to cut."},
	{"about_template", "The abstract with its subject matter taken out: the frame that is left."},
	{"about_structured", "The same sentences, regrouped under a heading for each zone."},
	{"boilerplate_share", "They make up {share} of this abstract."},
	{"no_boilerplate", "This model marks no standard phrases in this text."},
	{"doubt", "or {zone}"},
	{"corrected", "your choice"},

	{"words", "{count} words"},
	{"words_one", "{count} word"},
	{"characters", "{count} characters"},
	{"characters_one", "{count} character"},
	{"sentences", "{count} sentences"},
	{"sentences_one", "{count} sentence"},
	{"over_limit", "{amount} over the limit of {limit}"},
	{"within_limit", "{amount} left of {limit}"},
	{"limit_reached", "limit"},

	{"sentence_number", "Sentence {number}"},
	{"decided_model", "Not right? Choose its zone."},
	{"decided_doubtful", "The model is in doubt. You can choose."},
	{"decided_heading", "Its printed heading decided. You can choose another zone."},
	{"decided_rule", "It reads as a notice, outside the argument. You can choose another zone."},
	{"decided_author", "You chose its zone."},
	{"decided_nothing", "The model gives it no zone."},
	{"sentence_phrases", "Standard phrases: {phrases}"},
	{"undo_correction", "Undo my choice"},
	{"close", "Close"},

	{"structure", "Structure"},
	{"this_abstract", "This abstract"},
	{"field_norm", "Usual in {field}"},
	{"column_zone", "Zone"},
	{"column_words", "Words"},
	{"column_share", "Share"},
	{"column_norm", "Usual"},
	{"presence_not_found", "not found"},
	{"presence_unsure", "unsure"},
	{"presence_shared", "within a sentence"},
	{"formulae_for", "{zone}: how others put it"},
	{"field_guess", "Guess from the text"},
	{"field_guessed", "Guessed: {field}"},
	{"field.biomed", "biomedicine"},
	{"field.cs", "computer science"},
	{"field.earth", "earth science"},
	{"field.humanities", "the humanities"},
	{"field.math", "mathematics"},
	{"field.other", "general science"},
	{"field.social", "social science"},

	{"check_met", "met"},
	{"check_unsure", "unsure"},
	{"check_unmet", "not met"},
	{"check_word_limit", "{count} of at most {limit} words"},
	{"check_character_limit", "{count} of at most {limit} characters"},

	{"abstract", "Abstract"},
	{"made_with", "Annotated by untopic with model {model}."},
	{"column_number", "No."},
	{"column_zones", "Zones"},
	{"column_boilerplate", "Boilerplate"},
	{"missing_zones", "Not found: {zones}"},

	{"model_identity", "{name}, model {model}. Sections: {sections}."},
	{"model_zones", "Zones and their words"},
	{"model_zones_about", "Each zone has words of its own, whatever the subject. They are listed most probable first."},
	{"model_formulae", "Formulae"},
	{"model_transitions", "What follows what"},
	{"model_transitions_about", "The chance, in per cent, that a sentence in the row’s zone is followed by one in the column’s."},
	{"model_start", "Start"},
	{"model_end", "End"},
	{"model_topics", "Topics"},
	{"model_topics_about", "The subjects that the model found, largest first, with their share of all topical words. Words that they explain are not boilerplate."},
	{"model_more_topics", "{count} more topics"},
	{"model_more_topics_one", "{count} more topic"},
	{"model_no_sampler", "This bundle has no topic model, so it has no zone words, transitions or topics to show."},

	{"engine_failed", "The model is not running: {reason}. Your text is safe."},
	{"copied", "Copied."},
	{"copy_failed", "The browser did not allow copying. Select the text and copy it by hand."},
	{"export_failed", "Nothing was exported: {reason}."},
	{"draft_cleared", "The draft is cleared from this browser."},
	{"draft_replaced", "Your draft was replaced."},
	{"draft_not_saved", "This browser is not keeping the draft. Export it before you leave."},
	{"file_failed", "{file} could not be opened: {reason}."},
	{"file_too_large", "it is over {limit} MB; use the command line"},
	{"one_file", "Only {file} was opened. Open one file at a time."},
	{"bundle_opened", "Using the model in {file} until you reload."},
	{"batch_starting", "Reading the file…"},
	{"batch_cancelled", "Cancelled."},
	{"batch_rows", "{first}–{last} of {count}"},
}

// DefaultStrings returns a copy of the table, as a start for a translation.
func DefaultStrings() Strings {
	all := make(Strings, len(table))
	for _, entry := range table {
		all[entry.key] = entry.text
	}
	return all
}

// Get returns the string of a key. The pairs are names and values, in turn, for
// its words in braces.
func (s Strings) Get(key string, pairs ...string) string { return s.or(key, key, pairs...) }

// Count is [Strings.Get] for a string with a {count} and a singular.
func (s Strings) Count(key string, count int) string {
	// A translation that has no singular must not fall back on the English one.
	if count == 1 && (s[key] == "" || s[key+"_one"] != "") {
		key += "_one"
	}
	return s.Get(key, "count", s.Number(count))
}

// Number writes a count with its thousands set apart.
func (s Strings) Number(count int) string {
	digits := strconv.Itoa(count)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + s.Get("thousands") + digits[i:]
	}
	return digits
}

// or is Get with a text to use when the key is in neither s nor the table.
func (s Strings) or(key, fallback string, pairs ...string) string {
	if text := s[key]; text != "" {
		return fill(text, pairs)
	}
	for i := range table {
		if table[i].key == key {
			return fill(table[i].text, pairs)
		}
	}
	return fallback
}

// fill replaces the words in braces in one pass, so that braces within a value
// are left alone.
func fill(text string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if before, after, ok := strings.Cut(text, "{"+pairs[i]+"}"); ok {
			return fill(before, pairs) + pairs[i+1] + fill(after, pairs)
		}
	}
	return text
}
