<Scene version="1">
    <GameObject id="d0ca9749b866613a" name="Hero" prefab="assets/prefabs/Hero.prefab">
        <Transform posX="1.9" posY="3.6" posZ="-28.6" rotY="10"/>
        <Script type="Health" onLastHeartLost.target="Quest" onLastHeartLost.script="Quest" onLastHeartLost.method="Lose"/>
    </GameObject>
    <GameObject id="78b2b4238e5f2951" name="Camera rig">
        <Transform posX="1.9" posY="5.3" posZ="-28.6" rotX="7" rotY="-4"/>
        <AudioListener/>
        <Script type="CameraRig" target="Hero" camera="MainCamera"/>
    </GameObject>
    <GameObject id="896f743c8fcb829a" name="MainCamera" parent="78b2b4238e5f2951" tag="MainCamera">
        <Transform posZ="-6"/>
        <Camera fieldOfView="56" nearClip="0.2" farClip="600"/>
    </GameObject>
    <GameObject id="ebde6f682a647e87" name="Quest">
        <Transform posY="3.6" posZ="-30"/>
        <SphereCollider isTrigger="true" radius="3"/>
        <Script type="Quest" curtain="Curtain"/>
    </GameObject>
    <GameObject id="39a44ab6ec76bbb6" name="Sun">
        <Transform posY="20" posZ="-30" rotX="35" rotY="50"/>
        <Light colorR="1" colorG="0.9" colorB="0.75" intensity="1.2" shadowDistance="60"/>
        <Script type="Sunset" quest="Quest"/>
    </GameObject>
    <GameObject id="1cff42220697d554" name="Air">
        <Sky zenithColorR="0.3" zenithColorG="0.56" zenithColorB="0.86" horizonColorR="0.98" horizonColorG="0.87" horizonColorB="0.77" groundColorR="0.54" groundColorG="0.54" groundColorB="0.38" clouds="0.4" intensity="1" ambientIntensity="1.6"/>
        <Fog density="0.003" startDistance="30" heightFalloff="0.012"/>
        <AudioSource clip="assets/sounds/music.wav" loop="true" volume="0.45"/>
    </GameObject>
    <GameObject id="2fdd979c665539eb" name="Land" prefab="assets/prefabs/Land.prefab"/>
    <GameObject id="d7caa63aba12d2e0" name="Campfire" prefab="assets/prefabs/Campfire.prefab">
        <Transform posY="3.6" posZ="-30"/>
    </GameObject>
    <GameObject id="57e733298cc1e026" name="Embers"/>
    <GameObject id="a9d54a96ea3e5b70" name="Island ember" parent="57e733298cc1e026" prefab="assets/prefabs/Ember.prefab">
        <Transform posY="3.85" posZ="4.2"/>
        <Script type="Pickup" onTaken.target="Quest" onTaken.script="Quest" onTaken.method="AddEmber"/>
    </GameObject>
    <GameObject id="22b25049656dfb42" name="Circle ember" parent="57e733298cc1e026" prefab="assets/prefabs/Ember.prefab" active="false">
        <Transform posX="32" posY="5.1" posZ="-10"/>
        <Script type="Pickup" onTaken.target="Quest" onTaken.script="Quest" onTaken.method="AddEmber"/>
    </GameObject>
    <GameObject id="3d8abeb8d126c9b6" name="Mill ember" parent="57e733298cc1e026" prefab="assets/prefabs/Ember.prefab">
        <Transform posX="21.5" posY="8.1" posZ="26.5"/>
        <Script type="Pickup" onTaken.target="Quest" onTaken.script="Quest" onTaken.method="AddEmber"/>
    </GameObject>
    <GameObject id="52e592458ef98287" name="Stacks ember" parent="57e733298cc1e026" prefab="assets/prefabs/Ember.prefab">
        <Transform posX="-20.5" posY="8.4" posZ="29.2"/>
        <Script type="Pickup" onTaken.target="Quest" onTaken.script="Quest" onTaken.method="AddEmber"/>
    </GameObject>
    <GameObject id="f87cbec4172c587f" name="Ruin ember" parent="57e733298cc1e026" prefab="assets/prefabs/Ember.prefab">
        <Transform posX="-35.5" posY="6.8" posZ="3"/>
        <Script type="Pickup" onTaken.target="Quest" onTaken.script="Quest" onTaken.method="AddEmber"/>
    </GameObject>
    <GameObject id="6b30a0d7fd903f83" name="Nests"/>
    <GameObject id="9278e57d72ea9a9a" name="Circle nest" parent="6b30a0d7fd903f83" prefab="assets/prefabs/Nest.prefab">
        <Transform posX="32" posY="4" posZ="-10"/>
        <SphereCollider radius="8"/>
        <Script type="Nest" count="6" radius="4.5" reward="Circle ember"/>
    </GameObject>
    <GameObject id="2890f4f6b7eb8d35" name="Beam" parent="9278e57d72ea9a9a">
        <Transform posY="-0.8"/>
        <Billboard texture="assets/pictures/beam.png" blend="Additive" lit="false" facing="Upright" pivotY="0" sizeX="2" sizeY="24" colorR="0.69" colorG="0.44" colorB="1" colorA="0.8"/>
    </GameObject>
    <GameObject id="9aa0e5394bf02a84" name="Shore nest" parent="6b30a0d7fd903f83" prefab="assets/prefabs/Nest.prefab">
        <Transform posX="12" posY="3.47" posZ="-15"/>
        <Script type="Nest" count="2" radius="2"/>
    </GameObject>
    <GameObject id="085d5ad156d101cb" name="Mill nest" parent="6b30a0d7fd903f83" prefab="assets/prefabs/Nest.prefab">
        <Transform posX="28" posY="4.19" posZ="17"/>
    </GameObject>
    <GameObject id="148c8780eceb798b" name="West nest" parent="6b30a0d7fd903f83" prefab="assets/prefabs/Nest.prefab">
        <Transform posX="-27" posY="3.07" posZ="17"/>
    </GameObject>
    <GameObject id="ca1f9e42f6fb4736" name="Wood nest" parent="6b30a0d7fd903f83" prefab="assets/prefabs/Nest.prefab">
        <Transform posX="-19" posY="3.93" posZ="-21"/>
        <Script type="Nest" count="4"/>
    </GameObject>
    <GameObject id="ce3f567098341309" name="Crates"/>
    <GameObject id="1aae2a11d26c8a47" name="Ruin crate" parent="ce3f567098341309" prefab="assets/prefabs/Crate.prefab">
        <Transform posX="-27.5" posY="4.02" posZ="3"/>
    </GameObject>
    <GameObject id="771ca86796aab355" name="Crate" parent="ce3f567098341309" prefab="assets/prefabs/Crate.prefab">
        <Transform posX="-4.6" posY="4.22" posZ="-32.4" rotY="20"/>
    </GameObject>
    <GameObject id="63063799cbbea9da" name="Crate" parent="ce3f567098341309" prefab="assets/prefabs/Crate.prefab">
        <Transform posX="-6.2" posY="4.22" posZ="-31.9" rotY="-15"/>
    </GameObject>
    <GameObject id="5a8df9c6eaf3a848" name="Crate" parent="ce3f567098341309" prefab="assets/prefabs/Crate.prefab">
        <Transform posX="27" posY="7.62" posZ="27.5" rotY="10"/>
    </GameObject>
    <GameObject id="ea7a7030205b16a7" name="Crate" parent="ce3f567098341309" prefab="assets/prefabs/Crate.prefab">
        <Transform posX="-28" posY="4.02" posZ="10.5" rotY="35"/>
    </GameObject>
    <GameObject id="9fed9de82f0f0dc6" name="Acorns"/>
    <GameObject id="93110d4c76c0a6c4" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="2.4" posY="4.37" posZ="-22.5"/>
    </GameObject>
    <GameObject id="659da215ce2e25d1" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="1.7" posY="3.99" posZ="-19.5"/>
    </GameObject>
    <GameObject id="cf822bf02b120199" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="0.8" posY="3.85" posZ="-16.5"/>
    </GameObject>
    <GameObject id="053d5a339b454b45" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="14" posY="4.33" posZ="-19"/>
    </GameObject>
    <GameObject id="e484226ab461c389" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="17" posY="4.4" posZ="-17.6"/>
    </GameObject>
    <GameObject id="88b4edc90fee1e97" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="20" posY="4.39" posZ="-16"/>
    </GameObject>
    <GameObject id="8cd8764c380e5474" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="27.2" posY="4.57"/>
    </GameObject>
    <GameObject id="a40c933c34b09a87" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="26.7" posY="4.45" posZ="4"/>
    </GameObject>
    <GameObject id="9eba87ce3d93b2ee" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="26" posY="4.38" posZ="8"/>
    </GameObject>
    <GameObject id="a139beeb9349f74c" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="13" posY="6.71" posZ="25.8"/>
    </GameObject>
    <GameObject id="8eb4d27a4c21359d" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="9" posY="5.22" posZ="27"/>
    </GameObject>
    <GameObject id="cc7503ffa3d43b48" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="5" posY="4.37" posZ="27.6"/>
    </GameObject>
    <GameObject id="a07baf60b75abbba" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="1" posY="4.41" posZ="27.8"/>
    </GameObject>
    <GameObject id="c7f48f815b0eafd6" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-23.4" posY="3.93" posZ="13"/>
    </GameObject>
    <GameObject id="9aacc1c2efe77841" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-24" posY="4.18" posZ="10"/>
    </GameObject>
    <GameObject id="a0acb43667076506" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-24" posY="4.2" posZ="7"/>
    </GameObject>
    <GameObject id="401a9b5bcbfa5146" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-22" posY="4.64" posZ="-9.5"/>
    </GameObject>
    <GameObject id="0c84b91a0f829a35" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-20" posY="4.71" posZ="-12.6"/>
    </GameObject>
    <GameObject id="80c9c5a2834d0c4b" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-17.4" posY="4.74" posZ="-16"/>
    </GameObject>
    <GameObject id="8e5412eeae0bf76c" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-3" posY="3.3" posZ="9"/>
    </GameObject>
    <GameObject id="2522a502d94b83ad" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="3.6" posY="3.12" posZ="9"/>
    </GameObject>
    <GameObject id="5f58de72072eaa44" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="38" posY="4.53" posZ="2"/>
    </GameObject>
    <GameObject id="11c1a63baa7cc62f" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-14" posY="4.64" posZ="-30"/>
    </GameObject>
    <GameObject id="ec839604fb863afc" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="29" posY="7.35" posZ="33"/>
    </GameObject>
    <GameObject id="75a8cb9a83b39603" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posY="4.1" posZ="-7.8"/>
    </GameObject>
    <GameObject id="59bc8290480bc396" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posY="4.3" posZ="-4.8"/>
    </GameObject>
    <GameObject id="56035d700bdb8898" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posY="4.1" posZ="-1.8"/>
    </GameObject>
    <GameObject id="9c637ab1e0e1f310" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-10" posY="5.1" posZ="32"/>
    </GameObject>
    <GameObject id="4de694ce504ef831" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-14" posY="6.1" posZ="33.8"/>
    </GameObject>
    <GameObject id="a536318e90cc38c4" name="Acorn" parent="9fed9de82f0f0dc6" prefab="assets/prefabs/Acorn.prefab">
        <Transform posX="-18.2" posY="7.1" posZ="33"/>
    </GameObject>
    <GameObject id="e5e67c98390fa43c" name="Hints"/>
    <GameObject id="273c1a8df6ffae7a" name="Camp hint" parent="e5e67c98390fa43c">
        <Transform posY="3.6" posZ="-30"/>
        <SphereCollider isTrigger="true" radius="7"/>
        <Script type="Hint" text="Bring five embers home before sunset. Follow the beams of light." label="Hint" quest="Quest"/>
    </GameObject>
    <GameObject id="baa6c4e447095424" name="Ruin hint" parent="e5e67c98390fa43c">
        <Transform posX="-29" posY="3.4" posZ="3"/>
        <SphereCollider isTrigger="true" radius="5"/>
        <Script type="Hint" text="Too high to jump. Push the crate to the wall." label="Hint"/>
    </GameObject>
    <GameObject id="19542bc7a4a6f3db" name="Circle hint" parent="9278e57d72ea9a9a">
        <SphereCollider isTrigger="true" radius="9"/>
        <Script type="Hint" text="Whirl with a click, F or pad X to beat the glooms." label="Hint"/>
    </GameObject>
    <GameObject id="7be0c94d52a1f836" name="Shore hint" parent="9aa0e5394bf02a84">
        <SphereCollider isTrigger="true" radius="7"/>
        <Script type="Hint" text="Whirl with a click, F or pad X." label="Hint"/>
    </GameObject>
    <GameObject id="65aaf6ddffad26b6" name="Interface">
        <Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720" screenMatchMode="Expand"/>
        <AudioSource clip="assets/sounds/click.wav" playOnAwake="false"/>
        <Script type="Menu" curtain="Curtain" qualityLabel="Quality"/>
        <Script type="Pause" menu="Pause menu"/>
    </GameObject>
    <GameObject id="c2c3c93b554bbfe6" name="HUD" parent="65aaf6ddffad26b6">
        <Script type="Hud" health="Hero" quest="Quest" hearts="Hearts" embers="Ember row" daylight="Daylight" homeward="Homeward"/>
    </GameObject>
    <GameObject id="d089b3889e60b25a" name="Hearts" parent="c2c3c93b554bbfe6">
        <Transform posX="24" posY="-20"/>
        <UIImage anchorMinX="0" anchorMinY="1" anchorMaxX="0" anchorMaxY="1" pivotX="0" pivotY="1" sizeX="212" sizeY="52" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.6" raycastTarget="false" texture="assets/pictures/panel.png" border.left="30" border.bottom="30" border.right="30" border.top="30" borderScale="0.85"/>
    </GameObject>
    <GameObject id="07b481ba67b7a1e5" name="Heart" parent="d089b3889e60b25a">
        <Transform posX="-74"/>
        <UIImage sizeX="34" sizeY="34" colorR="1" colorG="0.36" colorB="0.36" raycastTarget="false" texture="assets/pictures/heart.png"/>
    </GameObject>
    <GameObject id="be8f57c6233405dc" name="Heart" parent="d089b3889e60b25a">
        <Transform posX="-37"/>
        <UIImage sizeX="34" sizeY="34" colorR="1" colorG="0.36" colorB="0.36" raycastTarget="false" texture="assets/pictures/heart.png"/>
    </GameObject>
    <GameObject id="e1be0aa88bb5c67d" name="Heart" parent="d089b3889e60b25a">
        <UIImage sizeX="34" sizeY="34" colorR="1" colorG="0.36" colorB="0.36" raycastTarget="false" texture="assets/pictures/heart.png"/>
    </GameObject>
    <GameObject id="14ccd42b81386802" name="Heart" parent="d089b3889e60b25a">
        <Transform posX="37"/>
        <UIImage sizeX="34" sizeY="34" colorR="1" colorG="0.36" colorB="0.36" raycastTarget="false" texture="assets/pictures/heart.png"/>
    </GameObject>
    <GameObject id="fde08ad5d240bb39" name="Heart" parent="d089b3889e60b25a">
        <Transform posX="74"/>
        <UIImage sizeX="34" sizeY="34" colorR="1" colorG="0.36" colorB="0.36" raycastTarget="false" texture="assets/pictures/heart.png"/>
    </GameObject>
    <GameObject id="cc015193db4f9663" name="Ember row" parent="c2c3c93b554bbfe6">
        <Transform posY="-20"/>
        <UIImage anchorMinX="0.5" anchorMinY="1" anchorMaxX="0.5" anchorMaxY="1" pivotX="0.5" pivotY="1" sizeX="212" sizeY="52" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.6" raycastTarget="false" texture="assets/pictures/panel.png" border.left="30" border.bottom="30" border.right="30" border.top="30" borderScale="0.85"/>
    </GameObject>
    <GameObject id="4094df7699b755f4" name="Ember" parent="cc015193db4f9663">
        <Transform posX="-72"/>
        <UIImage sizeX="38" sizeY="38" raycastTarget="false" texture="assets/pictures/ember.png"/>
    </GameObject>
    <GameObject id="38c28cc97c9e3a35" name="Ember" parent="cc015193db4f9663">
        <Transform posX="-36"/>
        <UIImage sizeX="38" sizeY="38" raycastTarget="false" texture="assets/pictures/ember.png"/>
    </GameObject>
    <GameObject id="70b3684620290de5" name="Ember" parent="cc015193db4f9663">
        <UIImage sizeX="38" sizeY="38" raycastTarget="false" texture="assets/pictures/ember.png"/>
    </GameObject>
    <GameObject id="50de404146c87d0a" name="Ember" parent="cc015193db4f9663">
        <Transform posX="36"/>
        <UIImage sizeX="38" sizeY="38" raycastTarget="false" texture="assets/pictures/ember.png"/>
    </GameObject>
    <GameObject id="5ec66e1e97798761" name="Ember" parent="cc015193db4f9663">
        <Transform posX="72"/>
        <UIImage sizeX="38" sizeY="38" raycastTarget="false" texture="assets/pictures/ember.png"/>
    </GameObject>
    <GameObject id="5516b32fd1058553" name="Day" parent="c2c3c93b554bbfe6">
        <Transform posY="-78"/>
        <UIImage anchorMinX="0.5" anchorMinY="1" anchorMaxX="0.5" anchorMaxY="1" pivotX="0.5" pivotY="1" sizeX="180" sizeY="12" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.6" raycastTarget="false" texture="assets/pictures/panel.png" border.left="30" border.bottom="30" border.right="30" border.top="30" borderScale="0.2"/>
    </GameObject>
    <GameObject id="1ecfa9780ffa5691" name="Daylight" parent="5516b32fd1058553">
        <UIImage sizeX="176" sizeY="8" colorR="0.97" colorG="0.77" colorB="0.28" raycastTarget="false" texture="assets/pictures/panel.png" border.left="30" border.bottom="30" border.right="30" border.top="30" borderScale="0.13"/>
    </GameObject>
    <GameObject id="9ed8cbc2bc8b3eea" name="Purse" parent="c2c3c93b554bbfe6">
        <Transform posX="-24" posY="-20"/>
        <UIImage anchorMinX="1" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotX="1" pivotY="1" sizeX="160" sizeY="52" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.6" raycastTarget="false" texture="assets/pictures/panel.png" border.left="30" border.bottom="30" border.right="30" border.top="30" borderScale="0.85"/>
    </GameObject>
    <GameObject id="b2f6959c08632892" name="Acorn icon" parent="9ed8cbc2bc8b3eea">
        <Transform posX="-50"/>
        <UIImage sizeX="40" sizeY="40" raycastTarget="false" texture="assets/pictures/acorn.png"/>
    </GameObject>
    <GameObject id="ca1ced5c3653e729" name="Points" parent="9ed8cbc2bc8b3eea">
        <Transform posX="8"/>
        <Text sizeX="100" sizeY="39" colorR="1" colorG="0.95" colorB="0.84" text="0" font="assets/Valley.ttf" fontSize="30" alignment="MiddleRight" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
        <Script type="ScoreLabel"/>
    </GameObject>
    <GameObject id="50f27095bb80d4e9" name="Homeward" parent="c2c3c93b554bbfe6" active="false">
        <Transform posY="-104"/>
        <Text anchorMinX="0.5" anchorMinY="1" anchorMaxX="0.5" anchorMaxY="1" pivotX="0.5" pivotY="1" sizeX="600" sizeY="34" colorR="0.97" colorG="0.77" colorB="0.28" text="Now hurry back to the campfire!" font="assets/Valley.ttf" fontSize="26" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
    </GameObject>
    <GameObject id="d4926e59ac72543a" name="Hint" parent="c2c3c93b554bbfe6">
        <Transform posY="30"/>
        <Text anchorMinX="0.5" anchorMinY="0" anchorMaxX="0.5" anchorMaxY="0" pivotX="0.5" pivotY="0" sizeX="1200" sizeY="31" colorR="1" colorG="0.95" colorB="0.84" text="" font="assets/Valley.ttf" fontSize="24" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-2"/>
    </GameObject>
    <GameObject id="d263deea90be8a67" name="Pause menu" parent="65aaf6ddffad26b6" active="false">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0.7"/>
    </GameObject>
    <GameObject id="a1b7837a5dad170b" name="Paused" parent="d263deea90be8a67">
        <Transform posY="150"/>
        <Text sizeX="600" sizeY="94" colorR="0.97" colorG="0.77" colorB="0.28" text="PAUSED" font="assets/Valley.ttf" fontSize="72" alignment="MiddleCenter" shadowColorR="0.15" shadowColorG="0.11" shadowColorB="0.25" shadowColorA="0.9" shadowOffsetX="0" shadowOffsetY="-4"/>
    </GameObject>
    <GameObject id="115b331782a762d2" name="Resume" parent="d263deea90be8a67" prefab="assets/prefabs/Button.prefab">
        <Transform posY="40"/>
        <Button onClick.target="Interface" onClick.script="Pause" onClick.method="Resume" selectOnEnable="true"/>
        <Text text="Resume"/>
    </GameObject>
    <GameObject id="23e1d5f021cc1a97" name="Quality" parent="d263deea90be8a67" prefab="assets/prefabs/Button.prefab">
        <Transform posY="-30"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="ChangeQuality"/>
        <Text text="Quality"/>
    </GameObject>
    <GameObject id="49ea4557744b9af8" name="Title" parent="d263deea90be8a67" prefab="assets/prefabs/Button.prefab">
        <Transform posY="-100"/>
        <Button onClick.target="Interface" onClick.script="Menu" onClick.method="ShowTitle"/>
        <Text text="Give up"/>
    </GameObject>
    <GameObject id="67ea111209e27e4c" name="Curtain" parent="65aaf6ddffad26b6">
        <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="0" sizeY="0" colorR="0.15" colorG="0.11" colorB="0.25" colorA="0" raycastTarget="false"/>
        <Script type="Curtain"/>
    </GameObject>
</Scene>
