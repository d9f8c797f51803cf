<Scene version="1">
    <GameObject id="2756e1d364fda5b6" name="MainCamera" tag="MainCamera">
        <Transform posX="-0.2" posY="5.4" posZ="-36" rotX="2" rotY="-3"/>
        <Camera fieldOfView="50" nearClip="0.2" farClip="600"/>
        <AudioListener/>
    </GameObject>
    <GameObject id="e0e82547c8e85efc" name="Fox">
        <Transform posX="1.5" posY="3.6" posZ="-31" rotY="215"/>
        <MeshRenderer model="assets/models/Hero.glb"/>
        <Animator clip="Mope"/>
    </GameObject>
    <GameObject id="ab28bd48f918e493" name="Sword" parent="e0e82547c8e85efc" bone="Grip.R">
        <MeshRenderer model="assets/models/Sword.glb"/>
    </GameObject>
    <GameObject id="ee252a5e36464ead" name="Sun">
        <Transform posY="20" posZ="-30" rotX="35" rotY="40"/>
        <Light colorR="0.56" colorG="0.66" colorB="1" intensity="0.4" shadowDistance="60"/>
    </GameObject>
    <GameObject id="961eebb2e2130cda" name="Air">
        <Sky zenithColorR="0.17" zenithColorG="0.24" zenithColorB="0.56" horizonColorR="0.48" horizonColorG="0.48" horizonColorB="0.82" groundColorR="0.54" groundColorG="0.54" groundColorB="0.38" clouds="0.4" intensity="0.3" ambientIntensity="2"/>
        <Fog density="0.003" startDistance="30" heightFalloff="0.012"/>
        <AudioSource clip="assets/sounds/lost.wav"/>
    </GameObject>
    <GameObject id="30a4599f49e43bd1" name="Land" prefab="assets/prefabs/Land.prefab"/>
    <GameObject id="64bb012ec3a5602d" name="Campfire" prefab="assets/prefabs/Campfire.prefab">
        <Transform posY="3.6" posZ="-30"/>
    </GameObject>
    <GameObject id="e6b23f3080e2f0a8" instance="Campfire" source="Flames">
        <ParticleSystem rate="20" speed="0.4" accelerationY="0.3" size="0.25"/>
    </GameObject>
    <GameObject id="3ece0475239256a7" instance="Campfire" source="Glow">
        <Script type="Flicker" intensity="1.2"/>
    </GameObject>
    <GameObject id="b9ac959d7f657114" name="Interface">
        <Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720" screenMatchMode="Expand"/>
        <AudioSource clip="assets/sounds/click.wav" playOnAwake="false"/>
        <Script type="Menu" curtain="Curtain" waitsForCurtain="true"/>
    </GameObject>
    <GameObject id="308512712162e8cf" name="Panel" parent="b9ac959d7f657114">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="0" anchorMaxY="1" pivotX="0" sizeX="760" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.85" texture="assets/pictures/shade.png" raycastTarget="false"/>
    </GameObject>
    <GameObject id="bc14e0eb6f96bfbe" name="Verdict" parent="308512712162e8cf">
        <Transform posX="-130" posY="215"/>
        <Text sizeX="600" sizeY="83" colorR="0.97" colorG="0.77" colorB="0.28" text="NIGHTFALL" font="assets/Valley.ttf" fontSize="64" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-4"/>
    </GameObject>
    <GameObject id="04ac1673a9414dfd" name="Story" parent="308512712162e8cf">
        <Transform posX="-130" posY="150"/>
        <Text sizeX="600" sizeY="29" colorR="1" colorG="0.95" colorB="0.84" text="The glooms have the valley, for now." font="assets/Valley.ttf" fontSize="22" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
    </GameObject>
    <GameObject id="15f582ccefadd1bf" name="Points" parent="308512712162e8cf">
        <Transform posX="-130" posY="55"/>
        <Text sizeX="600" sizeY="94" colorR="1" colorG="0.95" colorB="0.84" text="0" font="assets/Valley.ttf" fontSize="72" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-4"/>
        <Script type="ScoreLabel"/>
    </GameObject>
    <GameObject id="fb86c45742f45812" name="Best" parent="308512712162e8cf">
        <Transform posX="-130" posY="-5"/>
        <Text sizeX="600" sizeY="29" colorR="1" colorG="0.95" colorB="0.84" text="Best: 0" font="assets/Valley.ttf" fontSize="22" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
        <Script type="ScoreLabel" format="Best: {1}"/>
    </GameObject>
    <GameObject id="dee6d06fb8a61525" name="Again" parent="308512712162e8cf" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-100"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="Play" selectOnEnable="true"/>
        <Text text="Play again"/>
    </GameObject>
    <GameObject id="b13c67ab5286fab2" name="Title" parent="308512712162e8cf" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-170"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="ShowTitle"/>
        <Text text="Title"/>
    </GameObject>
    <GameObject id="46b2aa1f3d2879e8" name="Curtain" parent="b9ac959d7f657114">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0" raycastTarget="false"/>
        <Script type="Curtain"/>
    </GameObject>
</Scene>
