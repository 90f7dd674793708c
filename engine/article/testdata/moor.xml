<?xml version="1.0" encoding="UTF-8"?>
<article xmlns="http://docbook.org/ns/docbook" xml:lang="de-DE">
  <title>Über Moore</title>
  <section>
    <title>Einleitung</title>
    <para>Am 3. Mai wurden z. B. die Torf-Proben gezählt (vgl. Abb. 2). Sie lagen im Hochmoor.</para>
  </section>
</article>
