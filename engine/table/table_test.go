package table

import (
	"io"
	"strings"
	"testing"
)

func TestLayouts(t *testing.T) {
	scores := New("Scores", "Label", "F", "n")
	scores.Add("方法", "0.5", "12")
	scores.Add("a|<b>\x1b")
	scores.Note = "Made up."
	for _, c := range []struct {
		write func(io.Writer, ...*Table) error
		want  string
	}{
		{WriteText, `Scores
  Label     F   n
  方法    0.5  12
  a|<b>
  Made up.
`},
		{WriteMarkdown, `### Scores

| Label    |   F |  n |
|---|--:|--:|
| 方法     | 0.5 | 12 |
| a\|\<b>  |     |    |

Made up.
`},
	} {
		var got strings.Builder
		if err := c.write(&got, scores); err != nil || got.String() != c.want {
			t.Errorf("got %v and\n%s\nwant\n%s", err, &got, c.want)
		}
	}
}
