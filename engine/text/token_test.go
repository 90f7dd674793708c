package text

import (
	"slices"
	"strings"
	"testing"
)

// norms shows a text's tokens, with "{heading}" and "|" between sentences.
func norms(s string) string { return describe(Split(s, Settings{})) }

func describe(sentences []Sentence) string {
	var parts []string
	for i, sentence := range sentences {
		if i > 0 {
			parts = append(parts, "|")
		}
		if sentence.Heading != "" {
			parts = append(parts, "{"+sentence.Heading+"}")
		}
		for _, token := range sentence.Tokens {
			parts = append(parts, token.Norm)
		}
	}
	return strings.Join(parts, " ")
}

func expect(t *testing.T, f func(string) string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := f(c[0]); got != c[1] {
			t.Errorf("%q:\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestNorms(t *testing.T) {
	expect(t, norms, [][2]string{
		{"", ""},
		{" <p> </p>\n", ""},
		{"A well-known, DNA-based test", "a well - known , dna - based test"},
		{"In 2019, 1,200 of 3.5 or .62 and 0·05 or 2,5", "in <year> , <integer> of <decimal> or <decimal> and <decimal> or <decimal>"},
		{"16S, p53, 10mg, 3D and NCT01234567", "16s , p53 , <integer> mg , 3d and nct#"},
		{"ﬁne ＡＢＣ 𝐺 µm CO₂ m² re\u0301sume\u0301", "fine abc g μm co2 m <integer> résumé"},
		{"investi-\ngated, sepa- rately, par\u00adtici\u00ad\npants, grö-\nßer", "investigated , separately , participants , größer"},
		{"well-\nknown, DNA-\nbinding, non-\nEnglish, pre- and post-test", "well - known , dna - binding , non - english , pre - and post - test"},
		{"We identi fi ed the fi rst e ff ect in fl ow, con fi rmed speciﬁ c signifi cant cuto ff values", "we identified the first effect in flow , confirmed specific significant cutoff values"},
		{"The staff took off and ate a kulfi-like Wi-Fi or sci-fi cake", "the staff took off and ate a kulfi - like wi - fi or sci - fi cake"},
		{`Let $x \in A$, \(y\), $$z. W$$ and $ n $-gons`, "let <math> , <math> , <math> and <math> - gons"},
		{"From $5 to $10, or US$3-$4", "from $ <integer> to $ <integer> , or us $ <integer> - $ <integer>"},
		{`Up to $2\times$ or $3$ times`, "up to <math> or <math> times"},
		{`If <mml:math><mml:mi>x</mml:mi><mml:mo>.</mml:mo></mml:math> holds`, "if <math> holds"},
		{`Erd\H{o}s and Schr\"odinger \emph{et al.}~\citep[p.~2]{a,b}`, "erdős and schrödinger et al . <citation>"},
		{"As in [1, 4–6] but not [0, 1]", "as in <citation> but not [ <integer> , <integer> ]"},
		{"See https://a.org/x_(1)?y=2, (www.b.org), github.com/a/b, 10.1000/x.1 or a.b@c.org.", "see <link> , ( <link> ) , <link> , <link> or <link> ."},
		{"H<sub>2</sub>O &amp;lt; caf&eacute; &#x3b2; <eos>", "h2o < café β < eos >"},
		{"“a” ‘b’ – c—d, 3–5 e.g. Ph.D.", `" a " ' b ' — c — d , <integer> - <integer> e.g . ph.d .`},
		{"泥炭很重要。我们研究它。", "泥 炭 很 重 要 . | 我 们 研 究 它 ."},
	})
}

func TestTokenisedCorporaReadLikeProse(t *testing.T) {
	for _, c := range [][2]string{
		{"It fell ( 95 % CI , 1.2 to 3 ; P < .05 ) .", "It fell (95% CI, 1.2 to 3; P<.05)."},
		{"The patient 's carers did n't , ca n't and can not go .", "The patient’s carers didn't, can’t and cannot go."},
		{"The odds ratio -LSB- OR -RSB- was `` low '' -LSB- 1 , 2 -RSB- .", "The odds ratio [OR] was “low” [1,2]."},
		{"Of @ patients ( @ % ) , @-@ took @mg .", "Of 40 patients (5%), 2-3 took 10mg."},
	} {
		if _, got := Join([]string{c[0]}, Settings{}); describe(got) != norms(c[1]) {
			t.Errorf("%q:\n got %s\nwant %s", c[0], describe(got), norms(c[1]))
		}
	}
}

func TestTokenOffsets(t *testing.T) {
	const s = "<b>We</b> identi fi ed H<sub>2</sub>O &amp; pe-\nat in $x$."
	var got []string
	for _, token := range Split(s, Settings{})[0].Tokens {
		got = append(got, s[token.Start:token.End])
	}
	if want := []string{"We", "identi fi ed", "H<sub>2</sub>O", "&amp;", "pe-\nat", "in", "$x$", "."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHeadings(t *testing.T) {
	expect(t, norms, [][2]string{
		{"METHODS: We dug. Aim. To dig.", "{METHODS} we dug . | {Aim} to dig ."},
		{"Design, Setting, and Participants: A trial.", "{Design, Setting, and Participants} a trial ."},
		{"OBJECTIVE(S): To dig. Methods/Design: None.", "{OBJECTIVE(S)} to dig . | {Methods/Design} none ."},
		{"ETHNOPHARMACOLOGICAL RELEVANCE: Moss heals.", "{ETHNOPHARMACOLOGICAL RELEVANCE} moss heals ."},
		{"<b>Results</b> Peat sank.", "{Results} peat sank ."},
		{"<p><b>Results:</b> Peat sank.</p>", "{Results} peat sank ."},
		{`\textbf{Results.} Peat sank.`, "{Results} peat sank ."},
		{"**Results** Peat sank.", "{Results} peat sank ."},
		{"## What we did\nWe dug.", "{What we did} we dug ."},
		{"<jats:title>Abstract</jats:title><jats:sec><jats:title>Why peat?</jats:title><jats:p>It sinks.</jats:p></jats:sec>", "{Why peat?} it sinks ."},
		{"Abstract\n\nBackground\nPeat sinks\nMethods\nWe dug.", "{Background} peat sinks | {Methods} we dug ."},
		{"BackgroundPeat sinks.Materials and methodsWe dug.Results12 sank.", "{Background} peat sinks . | {Materials and methods} we dug . | {Results} <integer> sank ."},
		{"BACKGROUNDPeat sinks.RESULTSIt sank.", "{BACKGROUND} peat sinks . | {RESULTS} it sank ."},
		{"Abstract Background Peat sinks. Methods Data were pooled. Main Outcome Measures The depth.", "{Background} peat sinks . | {Methods} data were pooled . | {Main Outcome Measures} the depth ."},
		{"Purpose – To dig. Findings—Peat sank.", "{Purpose} to dig . | {Findings} peat sank ."},
		{"[Purpose] To dig. [Results] Peat sank.", "{Purpose} to dig . | {Results} peat sank ."},
		{"We dug 12 pits RESULTS: Peat sank.", "we dug <integer> pits | {RESULTS} peat sank ."},
		{"Peat sank. Key words: peat; moss", "peat sank . | {Key words} peat ; moss"},
		{"Peat sank. Conclusions:", "peat sank ."},
		{"Results", "results"},

		{"Results show that peat sinks.", "results show that peat sinks ."},
		{"Design Thinking is popular.", "design thinking is popular ."},
		{"Abstract Meaning Representation is a graph.", "abstract meaning representation is a graph ."},
		{"Objective Structured Clinical Examinations are long.", "objective structured clinical examinations are long ."},
		{"Context-free grammars parse.", "context - free grammars parse ."},
		{"BERT: a model.", "bert : a model ."},
		{"The results: peat sank.", "the results : peat sank ."},
		{"Results were mixed: Peat sank.", "results were mixed : peat sank ."},
		{"Study 1 tested this. Study 2 did not.", "study <integer> tested this . | study <integer> did not ."},
		{"Aims: To dig. Results: Patients (n = 3) dug. Data 2 came.", "{Aims} to dig . | {Results} patients ( n = <integer> ) dug . | data <integer> came ."},
		{"Aims: To dig. Methods: Patients A and B dug.", "{Aims} to dig . | {Methods} patients a and b dug ."},
	})
}

func TestJoin(t *testing.T) {
	s, sentences := Join([]string{"Aims: One. Two.", "", "Results", "<p>It sank.</p>"}, Settings{})
	if want := "Aims: One. Two.  Results <p>It sank.</p>"; s != want {
		t.Errorf("text is %q, want %q", s, want)
	}
	if got, want := describe(sentences), "{Aims} one . two . | | results | it sank ."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDisplay(t *testing.T) {
	expect(t, Display, [][2]string{
		{"<p>One <i>two</i>.</p>\n<p>Three.</p>", "One two.\nThree."},
		{"a &lt; b &amp;&nbsp;c &bogus; &#xD800; R&D", "a < b & c &bogus; &#xD800; R&D"},
		{"&lt;p&gt;Escaped.&lt;/p&gt;", "Escaped."},
		{"a<b and c>d, <5 and >6, <script>", "a<b and c>d, <5 and >6, <script>"},
		{"<a href=\"x\" class=y>link</a><!-- note -->", "link"},
		{"We investi-\ngated ﬂow\nin  peat.\n\nNext", "We investigated flow in peat.\nNext"},
		{"Methods\nWe dug", "Methods\nWe dug"},
		{`\textbf{Up} {\em to} 5\% of $x_1$ in Fig.~2, ~3 {sets}`, "Up to 5% of $x_1$ in Fig. 2, ~3 {sets}"},
		{`<math><mi>x</mi> <mo>&lt;</mo><mn>2</mn><annotation>x \lt 2</annotation></math>`, "x<2"},
		{`<inline-formula><tex-math>$x$</tex-math></inline-formula>`, "$x$"},
	})
}

func TestSettingsRoundTrip(t *testing.T) {
	want := Settings{Language: "de"}
	if got, err := OpenSettings(want.Encode()); got != want || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := OpenSettings(want.Encode()[:3]); err == nil {
		t.Error("a cut section was accepted")
	}
}
