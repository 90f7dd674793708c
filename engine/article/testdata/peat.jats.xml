<?xml version="1.0" encoding="UTF-8"?>
<article xml:lang="en" article-type="research-article">
  <front>
    <journal-meta><journal-id>Made-up Mires</journal-id></journal-meta>
    <article-meta>
      <title-group><article-title>Peat in dry summers</article-title></title-group>
      <contrib-group><contrib><name><surname>Moss</surname></name></contrib></contrib-group>
      <permissions><license><p>This notice is no sentence of the article.</p></license></permissions>
      <abstract><p>We study peat. It shrinks.</p></abstract>
    </article-meta>
  </front>
  <body>
    <sec>
      <label>1</label><title>Introduction</title>
      <p>Bogs store <italic>much</italic> carbon <xref ref-type="bibr" rid="b1">(Fen et al. 1990)</xref>.
        Few are drained.<xref ref-type="fn" rid="n1">1</xref> We ask two things:</p>
      <list list-type="bullet">
        <list-item><p>Does peat shrink?</p></list-item>
        <list-item><p>Does it recover?</p></list-item>
      </list>
    </sec>
    <sec>
      <title>Method</title>
      <sec>
        <title>Sites</title>
        <p>A survey describes them.</p>
        <disp-quote><p>The ground quakes.</p></disp-quote>
        <list list-type="order"><list-item><p>Cut a core.</p></list-item></list>
        <table-wrap>
          <caption><p>Depths</p></caption>
          <table><tr><td>North</td><td>4</td></tr></table>
        </table-wrap>
        <statement><p>Core 7 was wet. Core 8 was dry.</p></statement>
      </sec>
    </sec>
  </body>
  <back><ref-list><ref id="b1"><mixed-citation>Fen, A. Bogs. 1990.</mixed-citation></ref></ref-list></back>
</article>
