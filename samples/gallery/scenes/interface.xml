<Scene version="1">
    <GameObject id="f2a74de452e6b438" name="MainCamera" tag="MainCamera">
        <Transform posX="-1.3" posY="2.6" posZ="-7" rotX="12"/>
        <Camera fieldOfView="50"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="6513270e269e0d37" name="Sun">
        <Transform rotX="32" rotY="-50"/>
        <Light/>
    </GameObject>
    <GameObject id="0c5c7fd0a6a3a450" name="Sky">
        <Sky/>
        <Fog density="0.02" startDistance="10"/>
    </GameObject>
    <GameObject id="d23f0824128b2f33" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/WetFloor.material" castShadows="false"/>
    </GameObject>
    <GameObject id="1818e811892f902b" name="Ears">
        <Transform posY="1"/>
        <AudioListener/>
    </GameObject>
    <GameObject id="9531985d5d9dc9f8" name="Head" parent="1818e811892f902b">
        <Transform scaleX="2" scaleY="2" scaleZ="2"/>
        <MeshRenderer mesh="Sphere" material="assets/Copper.material"/>
    </GameObject>
    <GameObject id="36f675cc81e74ef5" name="Drone" parent="1818e811892f902b">
        <Transform posZ="2.2" scaleX="0.45" scaleY="0.45" scaleZ="0.45"/>
        <MeshRenderer mesh="Sphere" colorR="0.25" colorG="0.85" colorB="0.78"/>
        <AudioSource clip="assets/hum.wav" loop="true" volume="0.5" spatialBlend="1" minDistance="2"/>
    </GameObject>
    <GameObject id="f28c105d1fb17c23" name="Console">
        <Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720" screenMatchMode="Expand"/>
        <AudioSource/>
        <Script type="Console" chime="assets/chime.wav" drone="36f675cc81e74ef5" bar="3d9c172411e20b8f" dial="8d116ece1738f7d9" bearing="0f21ddb66cad4a26" status="90c192cfd3ac94af"/>
    </GameObject>
    <GameObject id="a170b33839263059" name="Menu" parent="f28c105d1fb17c23">
        <Transform posX="40"/>
        <UIImage anchorMinX="0" anchorMaxX="0" pivotX="0" sizeX="380" sizeY="560" colorR="0.06" colorG="0.08" colorB="0.13" colorA="0.98" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.5"/>
    </GameObject>
    <GameObject id="0fd630f1f29d0da9" name="Title" parent="a170b33839263059">
        <Transform posY="-26"/>
        <Text anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="48" text="Interface" fontSize="38" bold="true"/>
    </GameObject>
    <GameObject id="0cb1e29c658cda14" name="Greeting" parent="a170b33839263059">
        <Transform posY="-78"/>
        <Text anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="28" colorR="1" colorG="0.68" colorB="0.22" text="안녕하세요 · Hello · Привет" fontSize="20"/>
    </GameObject>
    <GameObject id="8e81973e0becd7b0" name="About" parent="a170b33839263059">
        <Transform posY="-122"/>
        <Text anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="120" colorR="0.72" colorG="0.78" colorB="0.88" text="Panels keep their corners, words wrap, and all of it scales with the window. 창 크기가 바뀌어도 글자는 또렷합니다." fontSize="17" lineSpacing="1.25"/>
    </GameObject>
    <GameObject id="6b4cb2424a23d596" name="Caption" parent="a170b33839263059">
        <Transform posY="-244"/>
        <Text anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="20" colorR="0.72" colorG="0.78" colorB="0.88" text="CHARGE" fontSize="13" bold="true"/>
    </GameObject>
    <GameObject id="922766581e27a1c0" name="Track" parent="a170b33839263059">
        <Transform posY="-268"/>
        <UIImage anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="16" colorR="0.19" colorG="0.23" colorB="0.32" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.25"/>
    </GameObject>
    <GameObject id="3d9c172411e20b8f" name="Bar" parent="922766581e27a1c0">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="1" colorG="0.68" colorB="0.22" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.25" fillAmount="0.6"/>
    </GameObject>
    <GameObject id="18f135d25f557203" name="Charge" parent="a170b33839263059">
        <Transform posY="-324"/>
        <Button anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="60" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.35" onClick.target="f28c105d1fb17c23" onClick.script="Console" onClick.method="Charge" selectOnEnable="true" normalColorR="0.2" normalColorG="0.25" normalColorB="0.36" highlightedColorR="0.28" highlightedColorG="0.35" highlightedColorB="0.5" pressedColorR="0.12" pressedColorG="0.3" pressedColorB="0.62" selectedColorR="0.18" selectedColorG="0.45" selectedColorB="0.92" disabledColorR="0.12" disabledColorG="0.15" disabledColorB="0.21" disabledColorA="1"/>
        <Text text="Add charge" fontSize="21" alignment="MiddleCenter"/>
    </GameObject>
    <GameObject id="907a70c31012f037" name="Hum" parent="a170b33839263059">
        <Transform posY="-396"/>
        <Button anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="60" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.35" onClick.target="f28c105d1fb17c23" onClick.script="Console" onClick.method="ToggleHum" normalColorR="0.2" normalColorG="0.25" normalColorB="0.36" highlightedColorR="0.28" highlightedColorG="0.35" highlightedColorB="0.5" pressedColorR="0.12" pressedColorG="0.3" pressedColorB="0.62" selectedColorR="0.18" selectedColorG="0.45" selectedColorB="0.92" disabledColorR="0.12" disabledColorG="0.15" disabledColorB="0.21" disabledColorA="1"/>
        <Text text="Hum on or off" fontSize="21" alignment="MiddleCenter"/>
    </GameObject>
    <GameObject id="7f15052434b9b5df" name="Launch" parent="a170b33839263059">
        <Transform posY="-468"/>
        <Button anchorMinX="0" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotY="1" sizeX="-56" sizeY="60" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.35" interactable="false" normalColorR="0.2" normalColorG="0.25" normalColorB="0.36" highlightedColorR="0.28" highlightedColorG="0.35" highlightedColorB="0.5" pressedColorR="0.12" pressedColorG="0.3" pressedColorB="0.62" selectedColorR="0.18" selectedColorG="0.45" selectedColorB="0.92" disabledColorR="0.12" disabledColorG="0.15" disabledColorB="0.21" disabledColorA="1"/>
        <Text colorR="0.45" colorG="0.5" colorB="0.6" text="Launch (disabled)" fontSize="21" alignment="MiddleCenter"/>
    </GameObject>
    <GameObject id="c6f877186d76b07e" name="Compass" parent="f28c105d1fb17c23">
        <Transform posX="-40" posY="-40"/>
        <UIImage anchorMinX="1" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotX="1" pivotY="1" sizeX="160" sizeY="160" colorR="0.06" colorG="0.08" colorB="0.13" colorA="0.98" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.5"/>
    </GameObject>
    <GameObject id="ec66a78795e761d1" name="Rim" parent="c6f877186d76b07e">
        <UIImage sizeX="124" sizeY="124" colorR="0.19" colorG="0.23" colorB="0.32" texture="assets/ring.png"/>
    </GameObject>
    <GameObject id="8d116ece1738f7d9" name="Dial" parent="ec66a78795e761d1">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.25" colorG="0.85" colorB="0.78" texture="assets/ring.png" fillAmount="0.64" fillMethod="Clockwise"/>
    </GameObject>
    <GameObject id="0f21ddb66cad4a26" name="Bearing" parent="c6f877186d76b07e">
        <Text text="230°" fontSize="26" bold="true" alignment="MiddleCenter"/>
    </GameObject>
    <GameObject id="90c192cfd3ac94af" name="Status" parent="f28c105d1fb17c23">
        <Transform posX="-40" posY="32"/>
        <UIImage anchorMinX="1" anchorMinY="0" anchorMaxX="1" anchorMaxY="0" pivotX="1" pivotY="0" sizeX="600" sizeY="44" colorR="0.06" colorG="0.08" colorB="0.13" colorA="0.98" texture="assets/panel.png" border.left="32" border.bottom="32" border.right="32" border.top="32" borderScale="0.5"/>
        <Text colorR="0.72" colorG="0.78" colorB="0.88" fontSize="17" alignment="MiddleCenter"/>
    </GameObject>
</Scene>
