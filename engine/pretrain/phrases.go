package pretrain

import (
	"untopic/engine/phrases"
	"untopic/engine/phrases/mine"
)

// minePhrases learns the phrases and each zone's formulae from the zoned corpus.
// It takes seconds, so it is not saved as a stage.
func (r *run) minePhrases() *phrases.Model {
	r.Log("mining phrases")
	return mine.Mine(r.corpus, mine.Config{Language: "en", Zones: zones})
}
