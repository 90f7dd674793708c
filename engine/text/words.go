package text

import "strings"

// An abbreviation's class says what its full stop may do.
type abbreviation uint8

const (
	none      abbreviation = iota
	leading                // never ends a sentence: "e.g.", "Dr."
	numbering              // stands before a number or a label: "Fig."
	trailing               // often ends a sentence: "et al.", "b.i.d."
	naming                 // often stands within a name: "U.S.", "Inc."
)

func (p *passage) abbreviation(i int) abbreviation {
	if p.kind(i) != Word {
		return none
	}
	word := p.norm(i)
	if p.german {
		if class := germanAbbreviation(word); class != none {
			return class
		}
	}
	class := englishAbbreviation(word)
	switch {
	case class == none && strings.Contains(word, "."):
		if p.capitalised(i) {
			return naming
		}
		return trailing
	case class == none:
		return p.homograph(i)
	case p.shape(i) == upperCase && !strings.Contains(word, ".") && word != "vs" && word != "fig":
		return none // "CF", "CA" and "DR" are acronyms
	}
	return class
}

// homograph classes the abbreviations that are also words, units or elements.
func (p *passage) homograph(i int) abbreviation {
	title, numbered := p.shape(i) == titleCase, p.kind(i+2) == Number
	afterNumber := p.kind(i-1) == Number
	switch p.norm(i) {
	case "al":
		if !title {
			return trailing
		}
	case "ser", "sv", "str":
		if !p.capitalised(i) {
			return leading
		}
	case "ca":
		if numbered && (!title || p.kind(i-1) == Punctuation) {
			return leading
		}
	case "ms", "miss", "gen", "col", "sen", "rev", "ft", "fr":
		if title && !afterNumber {
			return naming
		}
	case "no", "nos", "art", "tab", "sec", "app", "alg", "prop", "def", "cor", "lem", "ex", "mar", "rs":
		if (title || p.norm(i) == "no" || p.norm(i) == "nos") && !afterNumber && (numbered || p.shape(i+2) == upperCase || p.kind(i+2) == Math) {
			return numbering
		}
	case "min", "max", "est", "av":
		if numbered && !afterNumber && p.norm(i-1) != "/" && p.norm(i-1) != "-" {
			return numbering
		}
	}
	return none
}

func englishAbbreviation(word string) abbreviation {
	switch word {
	case "e.g", "i.e", "eg", "ie", "vs", "v.s", "cf", "c.f", "viz", "approx", "incl", "excl", "esp", "w.r.t", "a.k.a", "s.t",
		"dr", "drs", "mr", "mrs", "prof", "profs", "mt", "cv", "pv", "var", "subsp", "ssp", "bv", "syn", "aff", "avg", "wrt":
		return leading
	case "fig", "figs", "eq", "eqs", "eqn", "eqns", "ref", "refs", "sect", "secs", "ch", "chap", "vol", "vols", "pp", "nr",
		"thm", "suppl", "jan", "feb", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "tbl", "reg",
		"exp", "exps", "expt", "expts", "ver":
		return numbering
	case "etc", "sp", "spp", "resp", "ed", "eds", "ibid", "wt", "et", "cit", "ff":
		return trailing
	case "i.i.d", "st", "inc", "ltd", "co", "corp", "jr", "sr", "bros", "dept", "univ", "pty", "ph", "ae", "phys", "chem", "lett",
		"proc", "natl", "acad", "sci", "soc", "appl", "biol", "int", "assoc", "inst", "adv", "amer", "ann", "commun":
		return naming
	}
	return none
}

func germanAbbreviation(word string) abbreviation {
	switch word {
	case "z.b", "d.h", "u.a", "v.a", "z.t", "u.u", "i.d.r", "i.s", "i.s.v", "bzw", "vgl", "sog", "ggf", "ggfs", "evtl", "ca", "inkl", "exkl",
		"bspw", "insb", "insbes", "bzgl", "gem", "lt", "zit", "engl", "dt", "franz", "frz", "lat", "griech", "geb", "gest",
		"allg", "bes", "ehem", "eigtl", "einschl", "entspr", "mind", "zzgl", "ggü", "hl", "hr", "dipl", "med", "phil", "rer", "nat", "sogen":
		return leading
	case "abb", "tab", "kap", "abs", "abschn", "art", "bd", "bde", "anm", "aufl", "jg", "rn", "rdnr", "ziff", "fn", "bsp", "sp", "okt", "dez", "az":
		return numbering
	case "usw", "usf", "ebd", "hrsg", "hg", "ders", "jh", "jhd", "jhdt", "mio", "mrd", "tsd", "chr", "std", "str", "verf", "übers":
		return trailing
	}
	return none
}

// isOpener knows words that often start a sentence and seldom go on a name.
func isOpener(word string) bool {
	switch word {
	case "a", "an", "the", "this", "that", "these", "those", "we", "our", "it", "its", "they", "their", "there", "here",
		"he", "she", "his", "her", "i", "in", "on", "at", "by", "for", "from", "of", "to", "with", "without", "within", "as",
		"after", "before", "during", "among", "between", "across", "under", "over", "through", "despite", "unlike", "upon",
		"if", "when", "while", "whereas", "where", "whether", "although", "though", "because", "since", "once", "but", "and",
		"yet", "however", "moreover", "furthermore", "further", "therefore", "thus", "hence", "then", "also", "instead",
		"nevertheless", "nonetheless", "meanwhile", "besides", "indeed", "overall", "finally", "next", "together", "herein",
		"all", "both", "each", "every", "most", "many", "some", "several", "few", "none", "no", "neither", "only", "such",
		"other", "others", "another", "more", "less", "half", "one", "two", "three", "four", "five", "six", "seven", "eight",
		"nine", "ten", "what", "which", "why", "how", "who", "is", "are", "does", "do", "can", "using", "based", "given",
		"compared", "according", "let", "results", "patients", "participants", "data", "findings", "experiments", "about",
		"nearly", "almost", "little", "not", "recent", "previous", "existing", "copyright", "published":
		return true
	}
	return false
}

// isLinking knows words that cannot end a sentence or name a symbol.
func isLinking(word string) bool {
	switch word {
	case "the", "an", "of", "by", "and", "or", "to", "with", "from", "in", "on", "for", "at", "as", "that", "than", "per",
		"into", "between", "against", "after", "following", "including", "see", "whereas", "while", "when", "which", "und", "von", "der":
		return true
	}
	return false
}

// isVerb knows auxiliaries and regular past tenses.
func isVerb(word string) bool {
	switch word {
	case "is", "are", "was", "were", "has", "have", "had", "did", "does", "can", "may", "will", "fell", "rose":
		return true
	}
	return len(word) > 4 && strings.HasSuffix(word, "ed")
}

// isLabelled knows nouns whose kinds are named by letters.
func isLabelled(word string) bool {
	switch word {
	case "vitamin", "vitamins", "hepatitis", "influenza", "group", "groups", "arm", "type", "class", "grade", "phase", "stage",
		"factor", "protein", "kinase", "complex", "appendix", "table", "figure", "part", "model", "study", "experiment",
		"site", "plan", "series", "category", "level", "theorem", "medicare", "generation", "war", "gruppe", "typ", "anhang":
		return true
	}
	return false
}

// isPerson knows words that introduce somebody's initials.
func isPerson(word string) bool {
	switch word {
	case "author", "authors", "professor", "philosopher", "writer", "poet", "late", "colleague", "surgeon", "economist", "sir":
		return true
	}
	return strings.HasSuffix(word, "ist") || strings.HasSuffix(word, "ian") || isVerb(word) && len(word) > 4
}

// isUnit knows the units that often have a negative power.
func isUnit(word string) bool {
	switch word {
	case "kg", "g", "mg", "l", "dl", "ml", "m", "cm", "mm", "mol", "s", "min", "h", "hr", "d", "day", "yr", "ha":
		return true
	}
	return false
}

// isAbstractNoun knows endings that surnames lack.
func isAbstractNoun(word string) bool {
	for _, suffix := range [...]string{"tion", "tions", "sion", "ment", "ments", "ity", "ysis", "ness", "ence", "ance"} {
		if len(word) > len(suffix)+3 && strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

// isProductSuffix knows the ends of names such as "ASP.NET".
func isProductSuffix(word string) bool {
	return word == "net" || word == "com" || word == "org" || word == "gov" || word == "js" || word == "io"
}

// startsLowerCaseTerm knows terms that stay in lower case to start a sentence.
func startsLowerCaseTerm(word, next string) bool {
	switch word {
	case "de", "van", "von", "ab":
		return true
	case "in", "ex":
		return next == "vitro" || next == "vivo" || next == "situ" || next == "silico"
	}
	return false
}

// isInstitution knows nouns that often follow "U.S." and the like.
func isInstitution(word string) bool {
	switch word {
	case "congress", "census", "states", "centers", "institutes", "veterans", "forces", "marines", "army", "navy", "senate",
		"government", "midwest", "south", "west", "treasury", "constitution", "house", "hispanics", "latinos", "muslims",
		"louis", "petersburg", "thomas", "james", "helens", "lawrence", "paul", "john", "andrews", "department", "military":
		return true
	}
	return false
}

func isGermanOpener(word string) bool {
	switch word {
	case "der", "die", "das", "den", "dem", "des", "ein", "eine", "einer", "einen", "einem", "dies", "diese", "dieser",
		"dieses", "diesen", "er", "sie", "es", "wir", "ich", "man", "im", "am", "auf", "aus", "bei", "beim", "mit", "nach",
		"von", "vor", "zu", "zum", "zur", "für", "um", "über", "unter", "durch", "als", "auch", "aber", "doch", "jedoch",
		"dabei", "daher", "damit", "dann", "danach", "dazu", "deshalb", "denn", "da", "dort", "hier", "so", "und", "wenn",
		"weil", "während", "wie", "was", "nur", "nicht", "alle", "zudem", "außerdem", "insgesamt", "seit", "obwohl", "beide":
		return true
	}
	return false
}

func isGermanDeterminer(word string) bool {
	switch word {
	case "der", "die", "das", "den", "dem", "des", "am", "im", "vom", "zum", "zur", "beim", "ins", "ein", "eine", "einer",
		"einem", "einen", "jeder", "jede", "jedes", "jeden", "seinem", "seinen", "seiner", "ihrem", "ihren", "ihrer",
		"frühen", "späten", "ausgehenden":
		return true
	}
	return false
}

func isGermanMonth(word string) bool {
	switch word {
	case "januar", "jänner", "februar", "märz", "april", "mai", "juni", "juli", "august", "september", "oktober", "november", "dezember":
		return true
	}
	return false
}
