package safexml

import (
	"fmt"
	"strings"
	"testing"
)

var texts = map[string]string{
	`<a>&alpha;&LeftArrow;&#xE9;&amp;alpha;</a>`:                         "α←é&alpha;",
	`<a>&unknown; &notes;<![CDATA[&beta;]]><!-- no --></a>`:              "&unknown; &notes;&beta;",
	`<!DOCTYPE a [<!ENTITY b "p&#233;at"><!ENTITY c '&b;s'>]><a>&c;</a>`: "péats",
	`<!DOCTYPE a [<!ENTITY b SYSTEM "safexml.go">]><a>&b;</a>`:           "&b;",
	"<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9</a>":             "é",
	"<?xml version='1.0' encoding='ISO-8859-2'?><a>\xB3</a>":             "ł",
	"<?xml version='1.0' encoding='UTF-16'?><a>é</a>":                    "é",
	"\xFF\xFE<\x00a\x00>\x00\xE9\x00<\x00/\x00a\x00>\x00":                "é",
}

func TestText(t *testing.T) {
	for in, want := range texts {
		if root, err := Parse(strings.NewReader(in)); err != nil || root.Content() != want {
			t.Errorf("%q gave %q, %v; want %q", in, root.Content(), err, want)
		}
	}
}

func TestLookups(t *testing.T) {
	root, err := Parse(strings.NewReader("<a xmlns:x='u'>\n<b><c x:k='1'/></b>\n<b><c k='2'/></b></a>"))
	if err != nil {
		t.Fatal(err)
	}
	all := root.All("b", "c")
	if len(all) != 2 || all[0].Attr("k") != "1" || all[1].Line != 3 || root.First("none").First("c").Attr("k") != "" {
		t.Errorf("got %+v", all)
	}
}

func TestRefusals(t *testing.T) {
	laughs := `<!ENTITY e0 "ha">`
	for i := range 30 {
		laughs += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i+1, i)
	}
	wide := `<!DOCTYPE a [<!ENTITY e "` + strings.Repeat("a", MaxEntity) + `">]><a>` + strings.Repeat("&e;", 3000) + "</a>"
	for in, want := range map[string]string{
		"<a>\n<b></a>": "line 2: the XML is not well formed",
		"<a><b>":       "cut short",
		" ":            "no XML element",
		"<?xml version='1.0' encoding='Shift_JIS'?><a/>": `"Shift_JIS" is not supported`,
		strings.Repeat("<a>", MaxDepth+1):                "nest deeper",
		"<a>" + strings.Repeat("<b/>", MaxNodes+1):       "nodes",
		"<!DOCTYPE a [" + laughs + "]><a>&e30;</a>":      "stands for more than",
		wide: "larger than the limit",
	} {
		if _, err := Parse(strings.NewReader(in)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q gave %v, want %q", in, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for in := range texts {
		f.Add(in)
	}
	f.Fuzz(func(t *testing.T, in string) {
		if root, err := Parse(strings.NewReader(in)); err == nil && (root.Name == "" || len(root.Content()) > MaxSize) {
			t.Errorf("got <%s> with %d bytes", root.Name, len(root.Content()))
		}
	})
}
