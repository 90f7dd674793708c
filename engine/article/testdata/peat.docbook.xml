<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE article PUBLIC "-//OASIS//DTD DocBook XML V4.5//EN" "docbookx.dtd">
<article lang="en">
  <articleinfo>
    <title>Peat in dry summers</title>
    <author><surname>Moss</surname></author>
    <abstract><para>We study peat. It shrinks.</para></abstract>
  </articleinfo>
  <sect1>
    <title>Introduction</title>
    <para>Bogs store <emphasis>much</emphasis> carbon <citation>(Fen et al. 1990)</citation>.
      Few are drained.<footnote><para>Ditches aside.</para></footnote> We ask two things:</para>
    <itemizedlist>
      <listitem><para>Does peat shrink?</para></listitem>
      <listitem><para>Does it recover?</para></listitem>
    </itemizedlist>
  </sect1>
  <sect1>
    <title>Method</title>
    <sect2>
      <title>Sites</title>
      <para>A survey describes them.</para>
      <blockquote><para>The ground quakes.</para></blockquote>
      <orderedlist><listitem><para>Cut a core.</para></listitem></orderedlist>
      <table>
        <title>Depths</title>
        <tgroup cols="2"><tbody><row><entry>North</entry><entry>4</entry></row></tbody></tgroup>
      </table>
      <informalexample><para>Core 7 was wet. Core 8 was dry.</para></informalexample>
    </sect2>
  </sect1>
  <bibliography><bibliomixed>Fen, A. Bogs. 1990.</bibliomixed></bibliography>
</article>
