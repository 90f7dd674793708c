<?xml version="1.0" encoding="UTF-8"?>
<thematic version="1" source="../moor.xml" xml:lang="de">
<!-- Topics: background, aim, evidence, meta -->
<group id="g0"/>
<group id="g1" parent="g0" topic="content"/>
<group id="g2" parent="g1" topic="problem"/>
Über Moore
Einleitung
<segment id="s1" parent="g1" topic="evidence">Am 3. Mai wurden z. B. die Torf-Proben gezählt (vgl. Abb. 2).</segment>
<segment id="s2" parent="g2" topic="background">Sie lagen im Hochmoor.</segment>
</thematic>
