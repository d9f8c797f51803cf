<Scene version="1">
    <GameObject id="d8d53ff94ede6e37" name="MainCamera" tag="MainCamera">
        <Transform posX="2" posY="54" posZ="-86" rotX="35" rotZ="-10"/>
        <Camera fieldOfView="42" clearMode="Color" backgroundColorR="0.03" backgroundColorG="0.025" backgroundColorB="0.08" exposure="1.6" bloomIntensity="0.6" bloomThreshold="0.2"/>
    </GameObject>
    <GameObject id="3c9940a8f4747866" name="Galaxy">
        <Script type="Galaxy" count="100000" material="assets/Star.material"/>
    </GameObject>
    <GameObject id="4007bbd858044d11" name="Frame time">
        <Transform posX="28" posY="-22"/>
        <Text anchorMinX="0" anchorMinY="1" anchorMaxX="0" anchorMaxY="1" pivotX="0" pivotY="1" sizeX="500" sizeY="110" fontSize="22" lineSpacing="1.15"/>
        <Script type="FrameTime" galaxy="Galaxy"/>
    </GameObject>
</Scene>
