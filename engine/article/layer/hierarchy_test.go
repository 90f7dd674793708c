package layer

import (
	"fmt"
	"strings"
	"testing"
)

const topics = `# A made-up scheme.
content
  problem
    background: what is known
    aim
  evidence
	
meta`

func hierarchy(t testing.TB) Hierarchy {
	t.Helper()
	h, err := ParseHierarchy(topics)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func check(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got\n%v\nwant\n%s", got, want)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestHierarchy(t *testing.T) {
	h := hierarchy(t)
	check(t, h.Labels(), "[background aim evidence meta]")
	check(t, h.Find("background"), "{background what is known problem}")
	check(t, []string{h.AtLevel("aim", 0), h.AtLevel("aim", 1), h.AtLevel("aim", 2), h.AtLevel("meta", 2)}, "[aim content problem meta]")
	check(t, h.Cut(2).Labels(), "[problem evidence meta]")
	check(t, h.Check("aim"), "<nil>")
	fails(t, h.Check("problem"), "is a group")
	fails(t, h.Check("Aim"), "use one of background, aim, evidence, meta")
}

func TestBadHierarchies(t *testing.T) {
	for text, want := range map[string]string{
		"a\n    b\n  c": `line 3: "c" lines up with no topic`,
		"a\n  a":        `line 2: "a" is listed twice`,
		": what":        "line 1: a topic needs a name",
		"# nothing":     "no topics",
	} {
		_, err := ParseHierarchy(text)
		fails(t, err, want)
	}
}

func FuzzParseHierarchy(f *testing.F) {
	f.Add(topics)
	f.Fuzz(func(t *testing.T, text string) {
		h, _ := ParseHierarchy(text)
		for _, label := range h.Labels() {
			if top := h.AtLevel(label, 1); h.Check(label) != nil || h.Find(top).Parent != "" {
				t.Fatalf("%q is refused, or its top group %q has a parent", label, top)
			}
		}
	})
}
