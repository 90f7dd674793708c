<?xml version="1.0"?>
<!DOCTYPE article [<!ENTITY place "Tromsø">]>
<article xmlns="http://docbook.org/ns/docbook">
  <info>
    <title>Peat &amp; carbon</title>
    <pubdate>1 May 2020</pubdate>
    <biblioid class="doi">10.5555/peat.1</biblioid>
    <abstract>
      <title>Abstract</title>
      <formalpara><title>BACKGROUND</title><para>Bogs near &place; store carbon.<footnote><para>No.</para></footnote></para></formalpara>
      <para>RESULTS: The "wet" plots lost 5% less, on average.</para>
    </abstract>
  </info>
</article>
