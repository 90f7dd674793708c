<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD PubMedArticle//EN" "pubmed.dtd">
<PubmedArticleSet>
<PubmedArticle>
  <MedlineCitation>
    <PMID Version="1">101</PMID>
    <Article>
      <Journal><JournalIssue><PubDate><MedlineDate>2020 May-Jun</MedlineDate></PubDate></JournalIssue><Title>Bog Letters</Title></Journal>
      <ArticleTitle><i>Peat</i> &amp; carbon</ArticleTitle>
      <Abstract>
        <AbstractText Label="BACKGROUND">Bogs near Tromsø store carbon.</AbstractText>
        <AbstractText Label="RESULTS">The "wet" plots lost 5% less, on average.</AbstractText>
        <CopyrightInformation>Not part of the abstract.</CopyrightInformation>
      </Abstract>
    </Article>
  </MedlineCitation>
  <PubmedData><ArticleIdList><ArticleId IdType="doi">10.5555/peat.1</ArticleId></ArticleIdList></PubmedData>
</PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>102</PMID><Article><ArticleTitle>A letter</ArticleTitle></Article></MedlineCitation></PubmedArticle>
</PubmedArticleSet>
