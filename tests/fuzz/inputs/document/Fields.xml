<?xml version="1.0" encoding="Windows-1252"?>
<!-- head -->
<Scene version="1">
<GameObject id="00000000000000a1" name="A &amp; B" tag="t" layer="2" active="False" static="1" checkFrustum="true">
<Transform posX="+1.5f" rotY="1E3" scaleZ="-1"/>
<Script type="Probe" id="00000000000000b1" flag="True" count="7" pace="2" text="&#10;{}" mood="angry" tintR="0.5"
 target="C" stats.hp="9" onHit.target="C" onHit.script="Probe" onHit.method="Halt" enabled="false">
<peers><Item value="00000000000000a1/00000000000000b1"/><Item value="C/Probe"/></peers>
<squad><Item hp="1"><marks><Item x="1" y="2"/></marks></Item></squad>
<stats.marks><Item x="3"/></stats.marks>
</Script>
<Script type="Probe"/><Unknown a='1'>text<![CDATA[<]]><?pi x?></Unknown>
</GameObject>
<GameObject name="C" parent="00000000000000a1" bone="Hand"><Script type="Probe"/></GameObject>
</Scene>
