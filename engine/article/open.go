package article

import "fmt"

// Open reads one article, and the CoNLL-U file beside it if there is one.
func Open(path string, o Options) (*Article, error) {
	f, err := ReadFile(path, o.Format)
	if err != nil {
		return nil, err
	}
	a, err := f.Article(o)
	if err != nil {
		return nil, err
	}
	if len(a.Segments) == 0 {
		return nil, fmt.Errorf("%s: read as %s, it has no paragraphs", path, a.Document.Format)
	}
	if beside := a.beside(GrammarSuffix); isFile(beside) {
		err = a.ReadGrammar(beside)
	}
	return a, err
}

// ReadGrammar gives the article the lemmas, heads and tags of a CoNLL-U file.
func (a *Article) ReadGrammar(path string) error {
	f, err := ReadFile(path, "")
	if err != nil {
		return err
	}
	if a.Grammar = f.Grammar; a.Grammar == nil {
		return fmt.Errorf("%s: the name of a CoNLL-U file must end in %s", path, GrammarSuffix)
	}
	return nil
}
