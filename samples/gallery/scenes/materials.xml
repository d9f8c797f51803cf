<Scene version="1">
    <GameObject id="e5c4be93a57a4e65" name="MainCamera" tag="MainCamera">
        <Transform posY="4.2" posZ="-9.6" rotX="17"/>
        <Camera fieldOfView="45"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="01a2b44de395559b" name="Sun">
        <Transform rotX="42" rotY="-38"/>
        <Light colorG="0.97" colorB="0.92" shadowDistance="40"/>
    </GameObject>
    <GameObject id="a44234c74d14fbea" name="Haze">
        <Fog density="0.02" startDistance="25"/>
    </GameObject>
    <GameObject id="a7cfc25b42b78027" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/Floor.material" castShadows="false"/>
    </GameObject>
    <!-- Front: roughness, on paint and on gold. -->
    <GameObject id="94886a501a955946" name="Paint">
        <Transform posX="-2.75" posY="0.42" posZ="-2.2" scaleX="0.84" scaleY="0.84" scaleZ="0.84"/>
        <Script type="Swatches" colorR="0.8" colorG="0.16" colorB="0.14"/>
    </GameObject>
    <GameObject id="8be7f7576a95d2f0" name="Gold">
        <Transform posX="2.75" posY="0.42" posZ="-2.2" scaleX="0.84" scaleY="0.84" scaleZ="0.84"/>
        <Script type="Swatches" colorR="1" colorG="0.84" colorB="0.48" metallic="1"/>
    </GameObject>
    <!-- Middle: what materials and passes can do. -->
    <GameObject id="ba0376b29577dd9f" name="Normal map">
        <Transform posX="-5.4" posY="0.65" posZ="0.8" rotY="28" scaleX="1.3" scaleY="1.3" scaleZ="1.3"/>
        <MeshRenderer mesh="Cube" material="assets/Bricks.material"/>
    </GameObject>
    <GameObject id="afa1f2325a7e9185" name="Displacement">
        <Transform posX="-3.2" posY="0.8" posZ="0.8" scaleX="1.45" scaleY="1.45" scaleZ="1.45"/>
        <MeshRenderer mesh="Sphere" material="assets/RoundBricks.material">
            <passes>
                <Item pass="Tessellation"/>
            </passes>
        </MeshRenderer>
    </GameObject>
    <GameObject id="51be2798a7e27405" name="Cut-out">
        <Transform posX="-1.1" posY="0.66" posZ="0.8" rotY="30" scaleX="1.3" scaleY="1.3" scaleZ="1.3"/>
        <MeshRenderer mesh="Cube" material="assets/Lattice.material"/>
    </GameObject>
    <GameObject id="2bc9ba7c06b77728" name="Mirror">
        <Transform posX="1.1" posY="0.8" posZ="0.8" scaleX="1.6" scaleY="1.6" scaleZ="1.6"/>
        <MeshRenderer mesh="Sphere" useEnvironmentMap="true"/>
    </GameObject>
    <GameObject id="b5b7c37d5755580c" name="Emission">
        <Transform posX="3.2" posY="0.7" posZ="0.8" scaleX="1.4" scaleY="1.4" scaleZ="1.4"/>
        <MeshRenderer mesh="Sphere" material="assets/Embers.material"/>
    </GameObject>
    <GameObject id="1b54acd6edd72a3b" name="Outline">
        <Transform posX="5.4" posY="0.62" posZ="0.8" rotY="25" scaleX="1.2" scaleY="1.2" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" colorR="0.25" colorG="0.5" colorB="0.85">
            <passes>
                <Item pass="Outline"/>
            </passes>
        </MeshRenderer>
        <Script type="Turn"/>
    </GameObject>
    <!-- Back: a model, blending, a mesh from a script, wireframe and a shader. -->
    <GameObject id="60e39ae04ee94c8c" name="Model">
        <Transform posX="-6.6" posZ="5.4" scaleX="0.8" scaleY="0.8" scaleZ="0.8"/>
        <MeshRenderer model="assets/Pine.obj"/>
    </GameObject>
    <GameObject id="207f1b0c4f770a38" name="Glass">
        <Transform posX="-4.1" posY="1.3" posZ="4.6" scaleX="0.7" scaleY="1.3"/>
        <MeshRenderer mesh="Quad" material="assets/Glass.material" colorR="1" colorG="0.2" colorB="0.2" cullMode="None"/>
    </GameObject>
    <GameObject id="8090c9c9ad765e3b" name="Glass">
        <Transform posX="-3.5" posY="1.3" posZ="5.1" scaleX="0.7" scaleY="1.3"/>
        <MeshRenderer mesh="Quad" material="assets/Glass.material" colorR="0.2" colorG="0.9" colorB="0.3" cullMode="None"/>
    </GameObject>
    <GameObject id="26e9c41a1d6dc19e" name="Glass">
        <Transform posX="-2.9" posY="1.3" posZ="5.6" scaleX="0.7" scaleY="1.3"/>
        <MeshRenderer mesh="Quad" material="assets/Glass.material" colorR="0.2" colorG="0.4" colorB="1" cullMode="None"/>
    </GameObject>
    <GameObject id="528f99098967c7cc" name="Additive">
        <Transform posX="-0.9" posY="1.15" posZ="5" scaleX="1.15" scaleY="1.15" scaleZ="1.15"/>
        <MeshRenderer mesh="Capsule" material="assets/Ghost.material"/>
    </GameObject>
    <GameObject id="7a5d49e3bc708d94" name="Knot">
        <Transform posX="1.5" posY="1.5" posZ="5" scaleX="1.6" scaleY="1.6" scaleZ="1.6"/>
        <MeshRenderer material="assets/Copper.material"/>
        <Script type="Knot"/>
        <Script type="Turn"/>
    </GameObject>
    <GameObject id="0a3e62aed6bbd86e" name="Wireframe">
        <Transform posX="4" posY="1" posZ="5" scaleX="1.7" scaleY="1.7" scaleZ="1.7"/>
        <MeshRenderer mesh="Sphere" colorR="0.1" colorG="0.12" colorB="0.16" fillMode="Wireframe"/>
    </GameObject>
    <GameObject id="d2d75394de138648" name="Pole">
        <Transform posX="5.7" posY="1.65" posZ="5" scaleX="0.08" scaleY="1.1" scaleZ="0.08"/>
        <MeshRenderer mesh="Cylinder" colorR="0.3" colorG="0.3" colorB="0.33"/>
    </GameObject>
    <GameObject id="4f275376bc6ace51" name="Flag" checkFrustum="false">
        <Transform posX="6.65" posY="2.65" posZ="5" rotX="-90" scaleX="0.19" scaleY="0.19" scaleZ="0.12"/>
        <MeshRenderer mesh="Plane" material="assets/Flag.material"/>
    </GameObject>
</Scene>
