package text

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func spans(s string, set Settings) []string {
	var got []string
	for _, sentence := range Split(s, set) {
		got = append(got, s[sentence.Start:sentence.End])
	}
	return got
}

// A case is a line in which ⟦…⟧ holds what lies between two sentences, "|" is
// short for ⟦ ⟧, and "↵" is a line break. A line that starts with # names a kind.
func parseCase(line string) (s string, want []string) {
	line = strings.NewReplacer("|", "⟦ ⟧", "↵", "\n").Replace(line)
	for line != "" {
		sentence, rest, _ := strings.Cut(line, "⟦")
		between, rest, _ := strings.Cut(rest, "⟧")
		if sentence != "" {
			want = append(want, sentence)
		}
		s, line = s+sentence+between, rest
	}
	return s, want
}

func readCases(t testing.TB, name string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

func TestSplit(t *testing.T) {
	for name, set := range map[string]Settings{"english.txt": {}, "german.txt": {Language: "de-AT"}} {
		for _, line := range readCases(t, name) {
			s, want := parseCase(line)
			if got := spans(s, set); !slices.Equal(got, want) {
				t.Errorf("%s:\n got %q\nwant %q", name, got, want)
			}
		}
	}
}
