<?xml version='1.0' encoding='UTF-8'?>
<PAPER>
<METADATA>
<FILENO>1</FILENO>
<TITLE> Peat in dry summers </TITLE>
<AUTHORS><AUTHOR>A. Moss</AUTHOR></AUTHORS>
</METADATA>
<ABSTRACT>
<A-S AZ='AIM' IA='OWN' DOCUMENTC='S-3' ID='A-0'> We study peat . It shrinks . </A-S>
</ABSTRACT>
<BODY>
<DIV DEPTH='1'>
<HEADER ID='H-0'> Introduction </HEADER>
<P>
<S AZ='OTH' IA='OTH' R='OTH' HUMAN='RWRK' ID='S-0'> <REF>Fen 1990</REF> found carbon . </S>
<S AZ='CTR' IA='OTH' ID='S-1'> But <REFAUTHOR>Fen</REFAUTHOR> left <EQN/> out . </S>
</P>
<IMAGE ID='I-0'/>
<DIV DEPTH='2'>
<HEADER ID='H-1'> Plan </HEADER>
<P>
<S AZ='TXT' IA='OWN' ID='S-2'> Section <CREF/> has a core : </S>
</P>
<EXAMPLE ID='E-0'><EX-S> Core 7 was wet . </EX-S></EXAMPLE>
<P>
<S ID='S-3'> Nobody labelled this . </S>
</P>
</DIV>
</DIV>
</BODY>
</PAPER>
