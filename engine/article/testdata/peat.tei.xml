<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title level="a" type="main">Peat in dry summers</title></titleStmt>
      <sourceDesc><biblStruct><analytic><author><persName><surname>Moss</surname></persName></author></analytic></biblStruct></sourceDesc>
    </fileDesc>
    <profileDesc><abstract><div><p><s>We study peat.</s><s>It shrinks.</s></p></div></abstract></profileDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>Bogs store <hi>much</hi> carbon <ref type="bibr" target="#b0">(Fen et al. 1990)</ref>.
          Few are drained.<ref type="foot" target="#n1">1</ref> We ask two things:</p>
        <list><item>Does peat shrink?</item><item>Does it recover?</item></list>
      </div>
      <div><head n="2">Method</head></div>
      <div>
        <head n="2.1">Sites</head>
        <p>A survey describes them.</p>
        <quote>The ground quakes.</quote>
        <list type="ordered"><item>Cut a core.</item></list>
        <figure type="table"><head>Depths</head><table><row><cell>North</cell><cell>4</cell></row></table></figure>
        <eg>Core 7 was wet. Core 8 was dry.</eg>
      </div>
    </body>
    <back><div type="references"><listBibl><biblStruct>Fen, A. Bogs. 1990.</biblStruct></listBibl></div></back>
  </text>
</TEI>
