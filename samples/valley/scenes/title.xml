<Scene version="1">
    <GameObject id="49adf9f7e923397d" name="MainCamera" tag="MainCamera">
        <Transform posX="-0.2" posY="5.4" posZ="-36" rotX="2" rotY="-3"/>
        <Camera fieldOfView="50" nearClip="0.2" farClip="600"/>
        <AudioListener/>
    </GameObject>
    <GameObject id="c7e30908db9f4171" name="Fox">
        <Transform posX="1.5" posY="3.6" posZ="-31.6" rotY="205"/>
        <MeshRenderer model="assets/models/Hero.glb"/>
        <Animator clip="Greet"/>
    </GameObject>
    <GameObject id="12004b1dc2ce9eee" name="Sword" parent="c7e30908db9f4171" bone="Grip.R">
        <MeshRenderer model="assets/models/Sword.glb"/>
    </GameObject>
    <GameObject id="7df8ca5e7f5019b3" name="Sun">
        <Transform posY="20" posZ="-30" rotX="35" rotY="50"/>
        <Light colorR="1" colorG="0.9" colorB="0.75" intensity="1.2" shadowDistance="60"/>
    </GameObject>
    <GameObject id="ba853a34c4315db8" name="Air">
        <Sky zenithColorR="0.3" zenithColorG="0.56" zenithColorB="0.86" horizonColorR="0.98" horizonColorG="0.87" horizonColorB="0.77" groundColorR="0.54" groundColorG="0.54" groundColorB="0.38" clouds="0.4" intensity="1" ambientIntensity="1.6"/>
        <Fog density="0.003" startDistance="30" heightFalloff="0.012"/>
        <AudioSource clip="assets/sounds/music.wav" loop="true" volume="0.45"/>
    </GameObject>
    <GameObject id="b1c961b455ca8a57" name="Land" prefab="assets/prefabs/Land.prefab"/>
    <GameObject id="8ebaf3cc92933050" name="Campfire" prefab="assets/prefabs/Campfire.prefab">
        <Transform posY="3.6" posZ="-30"/>
    </GameObject>
    <GameObject id="fa7d5897e084be87" name="Interface">
        <Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720" screenMatchMode="Expand"/>
        <AudioSource clip="assets/sounds/click.wav" playOnAwake="false"/>
        <Script type="Menu" curtain="Curtain" qualityLabel="Quality"/>
    </GameObject>
    <GameObject id="18773d034f494af4" name="Panel" parent="fa7d5897e084be87">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="0" anchorMaxY="1" pivotX="0" sizeX="760" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.85" texture="assets/pictures/shade.png" raycastTarget="false"/>
    </GameObject>
    <GameObject id="b7b7c09b4c8ac77d" name="Ember" parent="18773d034f494af4">
        <Transform posX="-130" posY="215"/>
        <Text sizeX="600" sizeY="135" colorR="0.97" colorG="0.77" colorB="0.28" text="EMBER" font="assets/Valley.ttf" fontSize="104" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-6"/>
    </GameObject>
    <GameObject id="51c42d0a5ecae2ae" name="Valley" parent="18773d034f494af4">
        <Transform posX="-130" posY="125"/>
        <Text sizeX="600" sizeY="109" colorR="1" colorG="0.95" colorB="0.84" text="VALLEY" font="assets/Valley.ttf" fontSize="84" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-5"/>
    </GameObject>
    <GameObject id="4a5c70cb27f62939" name="Play" parent="18773d034f494af4" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="Play" selectOnEnable="true"/>
        <Text text="Play"/>
    </GameObject>
    <GameObject id="bffcbecc3bda770f" name="Quality" parent="18773d034f494af4" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-70"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="ChangeQuality"/>
        <Text text="Quality"/>
    </GameObject>
    <GameObject id="085d908bbf14aec6" name="Quit" parent="18773d034f494af4" prefab="assets/prefabs/Button.prefab">
        <Transform posX="-130" posY="-140"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="Quit"/>
        <Text text="Quit"/>
    </GameObject>
    <GameObject id="14b9cc892d1dbd81" name="Controls" parent="18773d034f494af4">
        <Transform posX="-130" posY="-270"/>
        <Text sizeX="600" sizeY="130" colorR="1" colorG="0.95" colorB="0.84" text="Run: WASD, left stick&#10;Look: mouse, Q and E, right stick&#10;Jump: Space, pad A&#10;Whirl: click, F, pad X&#10;Pause: Escape, pad Start" font="assets/Valley.ttf" fontSize="17" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
    </GameObject>
    <GameObject id="76eaa759d7beb982" name="Curtain" parent="fa7d5897e084be87">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0" raycastTarget="false"/>
        <Script type="Curtain"/>
    </GameObject>
</Scene>
