package formats

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"untopic/engine/formats/fields"
	"untopic/engine/safexml"
)

// readXML reads each citation or article whole, in whatever wrapper it stands:
// a PubmedArticleSet, a pmc-articleset, a teiCorpus or an OAI-PMH reply.
func (f *file) readXML(r io.Reader) error {
	d := safexml.NewDecoder(r)
	root, found := "", false
	for {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		root = cmp.Or(root, start.Name.Local)
		if extract := extractor(start.Name.Local, root); extract != nil {
			node, err := d.Element(start)
			if err == nil {
				err = f.emitFields(node.Line, fields.Named, extract(node), nil)
			}
			if err != nil {
				return err
			}
			found = true
		}
	}
	if found || slices.Contains(xmlSets, root) {
		return nil
	}
	return fmt.Errorf("this XML, whose root is <%s>, is not PubMed, JATS, TEI or DocBook; export the records as RIS or CSV", root)
}

// xmlSets lists the roots that hold many records, or none.
var xmlSets = []string{"PubmedArticleSet", "PubmedBookArticleSet", "MedlineCitationSet", "pmc-articleset", "teiCorpus"}

// extractor returns the reader of the record that an element is, or nil.
func extractor(name, root string) func(*safexml.Node) []fields.Field {
	switch name {
	case "PubmedArticle", "PubmedBookArticle", "MedlineCitation":
		return pubmedFields
	case "TEI", "TEI.2":
		return teiFields
	case "article":
		return func(n *safexml.Node) []fields.Field {
			if n.First("front") != nil {
				return jatsFields(n)
			}
			return docBookFields(n)
		}
	case "book", "chapter", "section":
		if name == root {
			return docBookFields
		}
	}
	return nil
}

func pubmedFields(n *safexml.Node) []fields.Field {
	citation := cmp.Or(n.First("MedlineCitation"), n.First("BookDocument"), n)
	article := cmp.Or(citation.First("Article"), citation)
	date := cmp.Or(article.First("Journal", "JournalIssue", "PubDate"), article.First("Book", "PubDate"))
	var paragraphs []string
	for _, part := range cmp.Or(article.First("Abstract"), citation.First("OtherAbstract")).All("AbstractText") {
		label := part.Attr("Label")
		if strings.EqualFold(label, "unlabelled") {
			label = ""
		}
		paragraphs = append(paragraphs, underHeading(label, prose(part)))
	}
	var authors []string
	for _, author := range article.All("AuthorList", "Author") {
		authors = append(authors, inline(author.First("LastName"))+" "+inline(author.First("Initials"))+inline(author.First("CollectiveName")))
	}
	return slices.Concat(
		[]fields.Field{{Key: "abstract", Value: strings.Join(paragraphs, paragraphBreak)}, {Key: "authors", Value: joinFilled(authors, "; ")}},
		named(fields.PMID, citation.First("PMID")),
		named(fields.DOI, having(n.All("PubmedData", "ArticleIdList", "ArticleId"), "IdType", "doi"),
			having(article.All("ELocationID"), "EIdType", "doi"), having(article.All("ArticleIdList", "ArticleId"), "IdType", "doi")),
		named(fields.Title, article.First("ArticleTitle"), article.First("VernacularTitle"), article.First("Book", "BookTitle")),
		named(fields.Year, date.First("Year"), date.First("MedlineDate")),
		named(fields.Journal, article.First("Journal", "Title"), article.First("Book", "BookTitle")),
		named("language", article.All("Language")...),
		named("publicationtype", article.All("PublicationTypeList", "PublicationType")...),
		named("mesh", citation.All("MeshHeadingList", "MeshHeading", "DescriptorName")...),
		named("keywords", citation.All("KeywordList", "Keyword")...),
	)
}

func jatsFields(n *safexml.Node) []fields.Field {
	meta, journal := n.First("front", "article-meta"), n.First("front", "journal-meta")
	// The main abstract has no type. Others are teasers, lay summaries or pictures.
	abstracts := meta.All("abstract")
	main := cmp.Or(having(abstracts, "abstract-type", ""), having(abstracts, "abstract-type", "structured"), meta.First("abstract"))
	return slices.Concat(
		[]fields.Field{{Key: "abstract", Value: prose(main)}},
		named(fields.PMID, having(meta.All("article-id"), "pub-id-type", "pmid")),
		named(fields.DOI, having(meta.All("article-id"), "pub-id-type", "doi")),
		named(fields.Title, meta.First("title-group", "article-title")),
		named(fields.Year, meta.First("pub-date", "year")),
		named(fields.Journal, journal.First("journal-title-group", "journal-title"), journal.First("journal-title")),
		named("keywords", meta.All("kwd-group", "kwd")...),
	)
}

func teiFields(n *safexml.Node) []fields.Field {
	file := n.First("teiHeader", "fileDesc")
	source := file.First("sourceDesc", "biblStruct")
	ids := slices.Concat(source.All("idno"), source.All("analytic", "idno"), file.All("publicationStmt", "idno"))
	date := cmp.Or(source.First("monogr", "imprint", "date"), file.First("publicationStmt", "date"))
	abstract := cmp.Or(n.First("teiHeader", "profileDesc", "abstract"), having(n.All("text", "front", "div"), "type", "abstract"))
	return slices.Concat(
		[]fields.Field{{Key: "abstract", Value: prose(abstract)}, {Key: fields.Year, Value: cmp.Or(date.Attr("when"), inline(date))}},
		named(fields.PMID, having(ids, "type", "pmid")),
		named(fields.DOI, having(ids, "type", "doi")),
		named(fields.Title, file.First("titleStmt", "title")),
		named(fields.Journal, having(source.All("monogr", "title"), "level", "j")),
		named("keywords", n.All("teiHeader", "profileDesc", "textClass", "keywords", "term")...),
	)
}

func docBookFields(n *safexml.Node) []fields.Field {
	info := cmp.Or(n.First("info"), n.First(n.Name+"info"), n.First("artheader"))
	return slices.Concat(
		[]fields.Field{{Key: "abstract", Value: prose(cmp.Or(info.First("abstract"), n.First("abstract")))}},
		named(fields.DOI, having(info.All("biblioid"), "class", "doi")),
		named(fields.Title, info.First("title"), n.First("title")),
		named(fields.Year, info.First("pubdate"), info.First("date"), info.First("copyright", "year")),
		named("keywords", info.All("keywordset", "keyword")...),
	)
}

// named makes a field of each element. They may be nil.
func named(key string, elements ...*safexml.Node) []fields.Field {
	values := make([]fields.Field, len(elements))
	for i, element := range elements {
		values[i] = fields.Field{Key: key, Value: inline(element)}
	}
	return values
}

// having returns the first element whose attribute has the value, or nil.
func having(elements []*safexml.Node, attribute, value string) *safexml.Node {
	for _, element := range elements {
		if strings.EqualFold(element.Attr(attribute), value) {
			return element
		}
	}
	return nil
}
