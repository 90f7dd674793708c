package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The entities and commands that abstracts use, as " name=character". The
// standard library's full table would cost a map at start-up.
const (
	greek = " alpha=α beta=β gamma=γ delta=δ epsilon=ε zeta=ζ eta=η theta=θ iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ" +
		" pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π" +
		" Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω times=× le=≤ ge=≥ leq=≤ geq=≥ ne=≠ deg=° sim=∼ approx=≈ "
	entities = " amp=& lt=< gt=> quot=\" apos=' nbsp=\u00a0 thinsp=\u00a0 ensp=\u00a0 emsp=\u00a0 shy=\u00ad ndash=–" +
		" mdash=— minus=− hyphen=- lsquo=‘ rsquo=’ ldquo=“ rdquo=” bdquo=„ sbquo=‚ laquo=« raquo=» hellip=… middot=·" +
		" bull=• copy=© reg=® trade=™ plusmn=± micro=µ divide=÷ asymp=≈ infin=∞ prime=′ Prime=″ permil=‰ sup1=¹ sup2=²" +
		" sup3=³ frac12=½ frac14=¼ frac34=¾ rarr=→ larr=← harr=↔ euro=€ pound=£ yen=¥ cent=¢ sect=§ para=¶ dagger=†" +
		" szlig=ß aelig=æ AElig=Æ oelig=œ oslash=ø Oslash=Ø radic=√ sum=∑ percnt=% equals== iexcl=¡ iquest=¿" + greek
	commands = " ldots=… dots=… textendash=– textemdash=— textpm=± pm=± textdegree=° textmu=µ copyright=©" +
		" textcopyright=© textregistered=® texttrademark=™ textless=< textgreater=> textasciitilde=~ ss=ß o=ø O=Ø l=ł" +
		" L=Ł aa=å AA=Å ae=æ oe=œ i=i S=§ LaTeX=LaTeX TeX=TeX" + greek
	accentNames    = " acute=\u0301 grave=\u0300 circ=\u0302 tilde=\u0303 uml=\u0308 ring=\u030a cedil=\u0327 caron=\u030c "
	accentCommands = " '=\u0301 `=\u0300 ^=\u0302 ~=\u0303 \"=\u0308 r=\u030a c=\u0327 v=\u030c H=\u030b u=\u0306 k=\u0328 "
)

// lookUp returns the character that a table gives a name, or "".
func lookUp(table, name string) string {
	_, rest, _ := strings.Cut(table, " "+name+"=")
	shown, _, _ := strings.Cut(rest, " ")
	return shown
}

func namedEntity(name string) string {
	if skip(name, 0, isAlphanumeric) < len(name) {
		return ""
	}
	if accent := lookUp(accentNames, name[1:]); accent != "" {
		return norm.NFC.String(name[:1] + accent)
	}
	return lookUp(entities, name)
}
