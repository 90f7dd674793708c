<!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "JATS-archivearticle1.dtd">
<article>
  <front>
    <journal-meta><journal-title-group><journal-title>Bog Letters</journal-title></journal-title-group></journal-meta>
    <article-meta>
      <article-id pub-id-type="pmid">101</article-id>
      <article-id pub-id-type="doi">10.5555/peat.1</article-id>
      <title-group><article-title>Peat &amp; carbon</article-title></title-group>
      <pub-date><year>2020</year></pub-date>
      <abstract>
        <sec><title>BACKGROUND</title><p>Bogs near Troms&oslash; store <italic>carbon</italic>.</p></sec>
        <sec><title>RESULTS:</title><p>The "wet" plots lost 5% less, on average.</p></sec>
      </abstract>
      <abstract abstract-type="summary"><p>Not the main abstract.</p></abstract>
    </article-meta>
  </front>
  <body><p>Not the abstract.</p></body>
</article>
