<Scene version="1">
    <GameObject id="fcc1d6c5ad8ea6c6" name="MainCamera" tag="MainCamera">
        <Transform posX="-0.2" posY="5.4" posZ="-36" rotX="2" rotY="-3"/>
        <Camera fieldOfView="50" nearClip="0.2" farClip="600"/>
        <AudioListener/>
    </GameObject>
    <GameObject id="5fc27eaa2128030b" name="Fox">
        <Transform posX="1.5" posY="3.6" posZ="-31" rotY="215"/>
        <MeshRenderer model="assets/models/Hero.glb"/>
        <Animator clip="Cheer"/>
    </GameObject>
    <GameObject id="a48d72ae7953d581" name="Sword" parent="5fc27eaa2128030b" bone="Grip.R">
        <MeshRenderer model="assets/models/Sword.glb"/>
    </GameObject>
    <GameObject id="b3a0451e9a5f3490" name="Sun">
        <Transform posY="20" posZ="-30" rotX="9" rotY="75"/>
        <Light colorR="1" colorG="0.72" colorB="0.47" intensity="1.3" shadowDistance="60"/>
    </GameObject>
    <GameObject id="540670fd15814301" name="Air">
        <Sky zenithColorR="0.33" zenithColorG="0.44" zenithColorB="0.78" horizonColorR="1" horizonColorG="0.75" horizonColorB="0.63" groundColorR="0.54" groundColorG="0.54" groundColorB="0.38" clouds="0.4" intensity="1" ambientIntensity="1.3"/>
        <Fog density="0.003" startDistance="30" heightFalloff="0.012"/>
        <AudioSource clip="assets/sounds/won.wav"/>
    </GameObject>
    <GameObject id="ed164fce436c5fcb" name="Land" prefab="assets/prefabs/Land.prefab"/>
    <GameObject id="c43ce542e2ebded8" name="Campfire" prefab="assets/prefabs/Campfire.prefab">
        <Transform posY="3.6" posZ="-30"/>
    </GameObject>
    <GameObject id="5c27f406e9a81014" instance="Campfire" source="Flames">
        <Transform posY="0.3" scaleX="1.6" scaleY="1.6" scaleZ="1.6"/>
        <ParticleSystem rate="120" size="0.7"/>
    </GameObject>
    <GameObject id="b63844c1014ac6aa" name="Fireflies">
        <Transform posX="1" posY="5.2" posZ="-24"/>
        <ParticleSystem blend="Additive" brightness="5" rate="30" prewarm="true" shape="Box" boxX="22" boxY="2.5" boxZ="18" lifetime="4" speed="0.25" size="0.1" colorR="0.97" colorG="0.77" colorB="0.28">
            <sizeOverLife>
                <Item time="0" value="0"/>
                <Item time="0.3" value="1"/>
                <Item time="1" value="0"/>
            </sizeOverLife>
        </ParticleSystem>
    </GameObject>
    <GameObject id="62ddd8ec5791b762" name="Interface">
        <Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720" screenMatchMode="Expand"/>
        <AudioSource clip="assets/sounds/click.wav" playOnAwake="false"/>
        <Script type="Menu" curtain="Curtain" waitsForCurtain="true"/>
    </GameObject>
    <GameObject id="23f2593161a8ec26" name="Panel" parent="62ddd8ec5791b762">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="0" anchorMaxY="1" pivotX="0" sizeX="760" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.85" texture="assets/pictures/shade.png" raycastTarget="false"/>
    </GameObject>
    <GameObject id="4c30a0ef9db668cb" name="Verdict" parent="23f2593161a8ec26">
        <Transform posX="-130" posY="215"/>
        <Text sizeX="600" sizeY="83" colorR="0.97" colorG="0.77" colorB="0.28" text="HOME!" font="assets/Valley.ttf" fontSize="64" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-4"/>
    </GameObject>
    <GameObject id="3d1e89c3ab96b8ad" name="Story" parent="23f2593161a8ec26">
        <Transform posX="-130" posY="150"/>
        <Text sizeX="600" sizeY="29" colorR="1" colorG="0.95" colorB="0.84" text="The fire will last the night." font="assets/Valley.ttf" fontSize="22" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
    </GameObject>
    <GameObject id="684809ebf26430d5" name="Points" parent="23f2593161a8ec26">
        <Transform posX="-130" posY="55"/>
        <Text sizeX="600" sizeY="94" colorR="1" colorG="0.95" colorB="0.84" text="0" font="assets/Valley.ttf" fontSize="72" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-4"/>
        <Script type="ScoreLabel"/>
    </GameObject>
    <GameObject id="e631d4cf0c0a3fdc" name="Best" parent="23f2593161a8ec26">
        <Transform posX="-130" posY="-5"/>
        <Text sizeX="600" sizeY="29" colorR="1" colorG="0.95" colorB="0.84" text="Best: 0" font="assets/Valley.ttf" fontSize="22" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
        <Script type="ScoreLabel" format="Best: {1}"/>
    </GameObject>
    <GameObject id="0c13db10faaf56bc" name="Again" parent="23f2593161a8ec26" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-100"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="Play" selectOnEnable="true"/>
        <Text text="Play again"/>
    </GameObject>
    <GameObject id="cb0d6b0dd38a3def" name="Title" parent="23f2593161a8ec26" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-170"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="ShowTitle"/>
        <Text text="Title"/>
    </GameObject>
    <GameObject id="791fa030099d581d" name="Curtain" parent="62ddd8ec5791b762">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0" raycastTarget="false"/>
        <Script type="Curtain"/>
    </GameObject>
</Scene>
