<Scene version="1">
    <GameObject id="d360bd214fffd107" name="MainCamera" tag="MainCamera">
        <Transform posY="5.2" posZ="-10.5" rotX="21"/>
        <Camera fieldOfView="45"/>
    </GameObject>
    <GameObject id="63a86df90edd5c6c" name="Sun">
        <Transform rotX="48" rotY="-42"/>
        <Light colorR="1" colorG="0.96" colorB="0.88" shadowDistance="40"/>
        <Sky groundColorR="0.56" groundColorG="0.72" groundColorB="0.86"/>
    </GameObject>
    <GameObject id="92c01aa9ae4e52f5" name="Ground">
        <Transform posY="-0.3" scaleX="13" scaleY="0.2" scaleZ="13"/>
        <MeshRenderer mesh="Cylinder" colorR="0.45" colorG="0.66" colorB="0.42"/>
    </GameObject>
    <!-- A hierarchy: each Spin carries all that hangs below it. -->
    <GameObject id="000fe44243a9507d" name="Orrery">
        <Transform posZ="1.5"/>
    </GameObject>
    <GameObject id="19033bca09ecace1" name="Plinth" parent="000fe44243a9507d">
        <Transform posY="0.15" scaleX="2.2" scaleY="0.1" scaleZ="2.2"/>
        <MeshRenderer mesh="Cylinder" colorR="0.86" colorG="0.83" colorB="0.76"/>
    </GameObject>
    <GameObject id="885428e07a9fd2a7" name="Post" parent="000fe44243a9507d">
        <Transform posY="1.2" scaleX="0.22" scaleY="0.7" scaleZ="0.22"/>
        <MeshRenderer mesh="Cylinder" colorR="0.36" colorG="0.3" colorB="0.28"/>
    </GameObject>
    <GameObject id="9f9b72b59ef8b934" name="Hub" parent="000fe44243a9507d">
        <Transform posY="2.4" rotY="-60"/>
        <Script type="Spin" rateY="35"/>
    </GameObject>
    <GameObject id="bd0d5389c0764f0f" name="Star" parent="9f9b72b59ef8b934">
        <Transform scaleX="1.5" scaleY="1.5" scaleZ="1.5"/>
        <MeshRenderer mesh="Sphere" colorR="1" colorG="0.74" colorB="0.2"/>
    </GameObject>
    <GameObject id="2154b3f1dab7c381" name="Arm" parent="9f9b72b59ef8b934">
        <Transform posX="0.4" rotZ="90" scaleX="0.1" scaleY="1.8" scaleZ="0.1"/>
        <MeshRenderer mesh="Cylinder" colorR="0.36" colorG="0.3" colorB="0.28"/>
    </GameObject>
    <GameObject id="4378e29ebbe43a07" name="Planet" parent="9f9b72b59ef8b934">
        <Transform posX="3.1" rotZ="20"/>
        <MeshRenderer mesh="Sphere" colorR="0.25" colorG="0.5" colorB="0.92"/>
        <Script type="Spin" rateY="140"/>
    </GameObject>
    <GameObject id="709beb2ea929c79d" name="Moon" parent="4378e29ebbe43a07">
        <Transform posX="0.95" scaleX="0.32" scaleY="0.32" scaleZ="0.32"/>
        <MeshRenderer mesh="Sphere" colorR="0.92" colorG="0.92" colorB="0.95"/>
    </GameObject>
    <GameObject id="2e5a52aabac913f2" name="Counterweight" parent="9f9b72b59ef8b934">
        <Transform posX="-2.3" scaleX="0.8" scaleY="0.8" scaleZ="0.8"/>
        <MeshRenderer mesh="Cube" colorR="0.62" colorG="0.42" colorB="0.85"/>
        <Script type="Spin" rateX="60" rateY="0"/>
    </GameObject>
    <GameObject id="cbb1e10c89c76353" name="Crate">
        <Transform posX="3.9" posY="0.5" posZ="-1.2" rotY="25"/>
        <MeshRenderer mesh="Cube" colorR="0.8" colorG="0.58" colorB="0.34"/>
    </GameObject>
    <GameObject id="36ac9f93cd7e7f25" name="Small crate" parent="cbb1e10c89c76353">
        <Transform posY="0.8" rotY="30" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Cube" colorR="0.9" colorG="0.72" colorB="0.46"/>
    </GameObject>
    <!-- Steered with W, A, S and D, or the arrow keys. -->
    <GameObject id="af89ff3bbdcdb81b" name="Player" tag="Player">
        <Transform posX="-2.6" posY="1" posZ="-2" rotY="150"/>
        <MeshRenderer mesh="Capsule" colorR="0.92" colorG="0.33" colorB="0.28"/>
        <Script type="MoveObject" speed="4"/>
    </GameObject>
    <GameObject id="41d9ed80ee7b9feb" name="Visor" parent="af89ff3bbdcdb81b">
        <Transform posY="0.45" posZ="0.34" rotZ="90" scaleX="0.34" scaleY="0.34" scaleZ="0.4"/>
        <MeshRenderer mesh="Capsule" colorR="0.14" colorG="0.18" colorB="0.26"/>
    </GameObject>
</Scene>
