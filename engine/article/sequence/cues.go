package sequence

import "strings"

// cue returns the rhetorical class of a word, or "". A class lets a rare word
// borrow the weights of its common fellows. Only the words for the authors are
// German as well: other languages rely on the weights of the words themselves.
func cue(word string) string {
	switch word {
	case "we", "our", "i", "my", "us", "ours", "wir", "unser", "unsere", "unserer", "unserem", "unseren", "ich":
		return own
	case "they", "their", "he", "his", "she", "her", "theirs", "authors", "researchers":
		return others
	case "paper", "article", "here", "beitrag", "aufsatz":
		return paper
	case "section", "sections", "abschnitt", "kapitel":
		return "section"
	case "however", "but", "although", "though", "unfortunately", "whereas", "yet", "nevertheless", "despite", "while":
		return "contrast"
	case "not", "no", "cannot", "n't", "neither", "nor", "none", "never", "without", "only":
		return "negation"
	case "unlike", "contrast", "differs", "differ", "differently", "contrary", "instead", "outperforms", "advantage", "advantages":
		return "difference"
	case "following", "follow", "follows", "based", "adopt", "adopted", "adapted", "inspired", "similar", "extend",
		"extends", "extension", "borrowed", "builds", "originally", "variant", "version", "spirit":
		return "basis"
	case "previous", "previously", "earlier", "recent", "recently", "existing", "traditional", "traditionally",
		"standard", "conventional", "past", "literature":
		return "earlier"
	case "many", "most", "often", "usually", "typically", "generally", "commonly", "widely", "known", "important":
		return "general"
	case "approach", "approaches", "method", "methods", "model", "models", "algorithm", "system", "systems", "account",
		"theory", "framework", "technique", "techniques", "work", "analysis", "treatment", "study", "studies", "proposal":
		return "work"
	case "new", "novel", "aim", "aims", "goal", "purpose", "objective", "contribution":
		return "aim"
	case "first", "then", "next", "finally", "below", "rest", "remainder", "organized", "organised":
		return "order"
	}
	return cueByStem(word)
}

// The classes of words that say whose work a sentence is about.
const (
	own    = "own"
	others = "others"
	paper  = "paper"
)

func cueByStem(word string) string {
	startsWith := func(stems ...string) bool {
		for _, stem := range stems {
			if strings.HasPrefix(word, stem) {
				return true
			}
		}
		return false
	}
	switch {
	case startsWith("problem", "fail", "lack", "difficult", "limit", "drawback", "suffer", "inadequa", "insuffici", "unable",
		"disadvantag", "shortcoming", "weak", "poor", "expensive", "ineffici", "incorrect", "ignor", "impossib", "wrong",
		"unsatisf", "unclear", "undesir", "costly", "neglect", "deficien", "unrealis", "intractab", "impractic"):
		return "problem"
	case startsWith("propose", "present", "describ", "introduc", "develop", "report", "show", "argue", "demonstrat",
		"discuss", "investigat", "explor", "examin", "suggest", "outlin", "address"):
		return "present"
	case word == "use" || startsWith("used", "uses", "using", "employ", "appli", "apply", "utili"):
		return "use"
	}
	return ""
}

// headingClass returns what a heading says that its section is for, or "".
func headingClass(heading string) string {
	heading = strings.ToLower(heading)
	for _, class := range [][]string{
		{"abstract"},
		{"introduction", "motivation", "einleitung"},
		{"related", "previous", "background", "compar", "other approach", "earlier", "prior", "forschung"},
		{"conclu", "summary", "fazit", "schluss"},
		{"future", "further", "ausblick"},
		{"discussion", "diskussion"},
		{"result", "evaluat", "experiment", "ergebnis"},
		{"method", "implement", "algorithm", "material"},
		{"example", "beispiel"},
		{"acknowledg", "danksagung"},
	} {
		for _, part := range class {
			if strings.Contains(heading, part) {
				return class[0]
			}
		}
	}
	return ""
}
