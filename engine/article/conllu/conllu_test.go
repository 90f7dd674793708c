package conllu

import (
	"strings"
	"testing"
)

// lines makes CoNLL-U of rows of ID, FORM, LEMMA, UPOS, XPOS and MISC.
func lines(rows ...string) []byte {
	for i, row := range rows {
		if f := strings.Fields(row); len(f) == 6 {
			rows[i] = strings.Join(f[:5], "\t") + "\t_\t_\t_\t_\t" + f[5]
		}
	}
	return []byte(strings.Join(rows, "\r\n"))
}

var sample = lines(
	"# text = Zum Hochmoor.",
	"1-2 Zum _ _ _ _",
	"1 Zu zu ADP APPR _",
	"2 dem der _ ART _",
	"3 Hochmoor Hoch#Moor NOUN NN SpaceAfter=No",
	"3.1 geht gehen VERB _ _",
	"4 . _ PUNCT _ _",
	"",
	"1 Torfstiche Torfstich NOUN _ SpaceAfter=No|Head=Stich",
	"2 # # SYM _ _",
	"3 Hochmoor Hoch|moor PROPN _ _",
)

func TestFind(t *testing.T) {
	f, err := Parse(sample)
	if err != nil {
		t.Fatal(err)
	}
	at := 0
	for _, c := range []struct{ spellings, want string }{
		{"absent,Zum  Hochmoor.", "Zu/zu/ADP dem/der/ART Hochmoor/Moor/NOUN .//PUNCT "},
		{"Hochmoor,Torfstiche #", "Torfstiche/Stich/NOUN #/#/SYM "},
		{"Hochmoor", "Hochmoor/moor/PROPN "},
		{"Hochmoor", ""},
	} {
		words, next, ok := f.Find(at, strings.Split(c.spellings, ",")...)
		got := ""
		for _, w := range words {
			got += w.Form + "/" + w.Head + "/" + w.Tag + " "
		}
		if at = next; got != c.want || ok != (c.want != "") {
			t.Errorf("%s: got %q, %v; want %q", c.spellings, got, ok, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, data := range map[string][]byte{
		"line 2: CoNLL-U has 10 columns":     lines("# c", "1 Moor"),
		`line 1: "x" is not a word's number`: lines("x Moor _ _ _ _"),
		"no words":                           nil,
	} {
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample, "Hochmoor")
	f.Add(lines("1-9 a _ _ _ _", "1 b | _ _ Head="), "")
	f.Fuzz(func(t *testing.T, data []byte, spelling string) {
		file, err := Parse(data)
		if err != nil {
			return
		}
		if _, next, ok := file.Find(0, spelling); ok && !strings.HasSuffix(file.text[:next], withoutSpace(spelling)) {
			t.Fatalf("%q does not end at %d", spelling, next)
		}
	})
}
