package text

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

type failer interface {
	Fatalf(format string, args ...any)
}

// checkInvariants checks what the package promises of any text.
func checkInvariants(t failer, s string, set Settings) {
	checkSentences(t, s, Split(s, set), true)
	parts := strings.Split(s, ";")
	joined, sentences := Join(parts, set)
	if len(sentences) != len(parts) {
		t.Fatalf("Join gave %d sentences for %d", len(sentences), len(parts))
	}
	for i, sentence := range sentences {
		if got := joined[sentence.Start:sentence.End]; got != parts[i] {
			t.Fatalf("Join's sentence %d is %q, want %q", i, got, parts[i])
		}
	}
	checkSentences(t, joined, sentences, false)

	var shown strings.Builder
	at := 0
	for _, piece := range Pieces(s) {
		if piece.Start != at || piece.End <= at {
			t.Fatalf("%q: piece %+v does not go on from %d", s, piece, at)
		}
		shown.WriteString(piece.Text)
		at = piece.End
	}
	if at != len(s) || shown.String() != Display(s) {
		t.Fatalf("%q: pieces end at %d and show %q, want %q", s, at, shown.String(), Display(s))
	}
	if utf8.ValidString(s) && !utf8.ValidString(Display(s)) {
		t.Fatalf("%q is displayed as invalid UTF-8", s)
	}
	if got, want := CountWords(s), len(strings.Fields(Display(s))); got != want {
		t.Fatalf("%q: counted %d words, want %d", s, got, want)
	}
}

func checkSentences(t failer, s string, sentences []Sentence, needTokens bool) {
	at, valid := 0, utf8.ValidString(s)
	advance := func(to int) {
		if to < at || to > len(s) || valid && to < len(s) && !utf8.RuneStart(s[to]) {
			t.Fatalf("%q: offset %d after %d in %+v", s, to, at, sentences)
		}
		at = to
	}
	for _, sentence := range sentences {
		advance(sentence.Start)
		if needTokens && len(sentence.Tokens) == 0 {
			t.Fatalf("%q: a sentence has no tokens", s)
		}
		for _, token := range sentence.Tokens {
			advance(token.Start)
			advance(token.End)
			if token.Start == token.End || token.Norm == "" || strings.ContainsAny(token.Norm, " \n") {
				t.Fatalf("%q: bad token %+v", s, token)
			}
		}
		advance(sentence.End)
	}
}

// fragments are the strings on which the passes branch.
func fragments() []string {
	return append(strings.Fields(`. . . , : ; ? ! ( ) [ ] " ' - -- $ $$ \( \) { } ~ ** # @ / < > & &amp; &lt; &gt; &#10; &eacute;
		<i> </i> <p> </p> <br/> <jats:title> </jats:title> <math> </math> <!-- --> \textbf{ \cite{a} \"o \alpha \LaTeX \\
		\begin{equation} \end{equation} fi ff ﬁ ﬃ ﬆ We the peat A e g al Fig U.S Methods RESULTS Abstract and n 't 's cannot
		1 2019 0.5 ² ½ http:// www. a.org 10.1000 © 。 中 β é 𝐺 ﷺ “ ” – … -LSB-`), " ", " ", " ", " ", "\n", "\r\n", "\n\n", "\u00ad", "\u00a0", "\u0301", "\x00")
}

func TestInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			s := strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments()), 0, 30).Draw(t, "fragments"), "")
			checkInvariants(t, s, Settings{Language: rapid.SampledFrom([]string{"", "de"}).Draw(t, "language")})
		}
		checkInvariants(t, rapid.String().Draw(t, "text"), Settings{})
	})
}

// Wrapping lines anywhere, as a PDF does, changes no token and no boundary.
func TestWrappingChangesNothing(t *testing.T) {
	want := norms(abstract)
	words := strings.Split(abstract, " ")
	rapid.Check(t, func(t *rapid.T) {
		var wrapped strings.Builder
		for _, word := range words {
			wrapped.WriteString(word + rapid.SampledFrom([]string{" ", " ", "\n", "\r\n", " \n", "\u00a0", "  "}).Draw(t, "space"))
		}
		if got := norms(wrapped.String()); got != want {
			t.Fatalf("%q:\n got %s\nwant %s", wrapped.String(), got, want)
		}
	})
}

func FuzzSplit(f *testing.F) {
	for _, line := range readCases(f, "english.txt") {
		s, _ := parseCase(line)
		f.Add(s, false)
	}
	f.Add(strings.Join(fragments(), ""), true)
	f.Add("\xff.\xc3 -\n\x80", true)
	f.Fuzz(func(t *testing.T, s string, german bool) {
		var set Settings
		if german {
			set.Language = "de"
		}
		checkInvariants(t, s, set)
	})
}

const abstract = `Drained peatlands emit large amounts of carbon dioxide, yet little is known about how quickly ` +
	`rewetting reverses this loss. In this study, we measured gas exchange at 24 sites in the U.K. and Ireland between ` +
	`2015 and 2021. Half of the sites were rewetted by blocking ditches, and the others served as controls. Fluxes were ` +
	`recorded monthly with closed chambers (n = 1,728), and water tables were logged every hour. Mixed-effects models ` +
	`related annual budgets to water level, vegetation (e.g. Sphagnum spp. cover) and time since restoration. Rewetting ` +
	`cut net emissions by 62% (95% CI 48-73; p < 0.001) within three years. Methane release rose at first, but fell ` +
	`again once mosses had replaced the sedges. The benefit was largest where the water table stayed within 10 cm of ` +
	`the surface, as Okafor et al. (2019) had predicted. Sites that dried out in summer remained sources of carbon ` +
	`throughout the study. These results suggest that rewetting pays off sooner than national inventories assume, and ` +
	`that keeping the water table stable matters more than raising its annual mean.`

func BenchmarkSplit(b *testing.B) {
	b.SetBytes(int64(len(abstract)))
	b.ReportAllocs()
	for b.Loop() {
		Split(abstract, Settings{})
	}
}

// BenchmarkRepeated shows that the cost per byte does not grow with the length
// of texts made to provoke long searches.
func BenchmarkRepeated(b *testing.B) {
	for _, unit := range []string{"a", "a.", "A. ", "(", "$1 ", `\(`, `\a{`, `\a[`, "<math>", `<a b="`, "<!--", "a-", "a@", "1,", "1.", "Aims: ", "Aims ", ".[1]", "</i>", "\n", "fi ", "é", "www.(", "&a", ".1,", "#\n"} {
		for name, size := range map[string]int{"short": 20_000, "long": 200_000} {
			s := strings.Repeat(unit, size/len(unit))
			b.Run(unit+"/"+name, func(b *testing.B) {
				b.SetBytes(int64(len(s)))
				for b.Loop() {
					Split(s, Settings{})
				}
			})
		}
	}
}
