<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title level="a">Peat &amp; carbon</title></titleStmt>
      <sourceDesc><biblStruct>
        <monogr><title level="j">Bog Letters</title><imprint><date when="2020-05-01"/></imprint></monogr>
        <idno type="MD5">0</idno><idno type="DOI">10.5555/peat.1</idno><idno type="PMID">101</idno>
      </biblStruct></sourceDesc>
    </fileDesc>
    <profileDesc><abstract>
      <div><head>BACKGROUND</head><p><s>Bogs near Tromsø store carbon.</s><s>RESULTS: The "wet" plots lost 5% less, on average.</s></p></div>
    </abstract></profileDesc>
  </teiHeader>
</TEI>
