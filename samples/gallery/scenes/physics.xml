<Scene version="1">
    <GameObject id="dda1494c73cf256d" name="MainCamera" tag="MainCamera">
        <Transform posY="5" posZ="-11.5" rotX="16"/>
        <Camera fieldOfView="45"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
        <Script type="Thrower"/>
    </GameObject>
    <GameObject id="db5b5fab8f4d3e27" name="Sun">
        <Transform rotX="42" rotY="-38"/>
        <Light colorG="0.97" colorB="0.92" shadowDistance="40"/>
    </GameObject>
    <GameObject id="c7fde805ec99108d" name="Haze">
        <Fog density="0.02" startDistance="25"/>
    </GameObject>
    <GameObject id="73ab48767734d7c1" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/Floor.material" castShadows="false"/>
        <BoxCollider sizeX="10" sizeY="2" sizeZ="10" centerY="-1"/>
    </GameObject>
    <!-- A heavy ball rolls down a ramp into a stack. -->
    <GameObject id="dae445508201e2bd" name="Ramp" static="true">
        <Transform posX="-6" posY="1.35" posZ="3" rotZ="-28" scaleX="6" scaleY="0.2" scaleZ="2"/>
        <MeshRenderer mesh="Cube" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <BoxCollider/>
    </GameObject>
    <GameObject id="309d6b79965eda32" name="Boulder">
        <Transform posX="-7.6" posY="3.1" posZ="2.85" scaleX="1.3" scaleY="1.3" scaleZ="1.3"/>
        <MeshRenderer mesh="Sphere" material="assets/Copper.material"/>
        <SphereCollider/>
        <Rigidbody mass="60" angularDrag="0.3" interpolate="true"/>
    </GameObject>
    <GameObject id="cdcc69292f45e678" name="Stack">
        <Transform posX="0.5" posZ="3"/>
        <Script type="Pyramid"/>
    </GameObject>
    <!-- Three degrees of bounce. -->
    <GameObject id="79cb9e86830c71c2" name="Dull">
        <Transform posX="3.6" posY="4" posZ="0.8" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Sphere" colorR="0.15" colorG="0.35" colorB="0.95"/>
        <SphereCollider bounciness="0.5" bounceCombine="Maximum"/>
        <Rigidbody interpolate="true"/>
    </GameObject>
    <GameObject id="9d2c67eda13ffe79" name="Lively">
        <Transform posX="4.6" posY="4" posZ="0.8" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Sphere" colorR="0.15" colorG="0.55" colorB="0.95"/>
        <SphereCollider bounciness="0.8" bounceCombine="Maximum"/>
        <Rigidbody interpolate="true"/>
    </GameObject>
    <GameObject id="2fa91425cb008853" name="Springy">
        <Transform posX="5.6" posY="4" posZ="0.8" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Sphere" colorR="0.15" colorG="0.75" colorB="0.95"/>
        <SphereCollider bounciness="0.95" bounceCombine="Maximum"/>
        <Rigidbody interpolate="true"/>
    </GameObject>
    <!-- One body with three colliders, and a convex hull held up by a trigger. -->
    <GameObject id="7253edc618187993" name="Dumbbell">
        <Transform posX="-3.8" posY="3" posZ="-0.3" rotY="25" rotZ="50"/>
        <Rigidbody mass="4" angularDrag="1" interpolate="true"/>
    </GameObject>
    <GameObject id="244caf9c4dabb481" name="Bar" parent="7253edc618187993">
        <Transform rotZ="90" scaleX="0.16" scaleY="0.7" scaleZ="0.16"/>
        <MeshRenderer mesh="Capsule" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <CapsuleCollider/>
    </GameObject>
    <GameObject id="89e7d15f17362f25" name="LeftWeight" parent="7253edc618187993">
        <Transform posX="-0.7" scaleX="0.55" scaleY="0.55" scaleZ="0.55"/>
        <MeshRenderer mesh="Sphere" colorR="0.6" colorG="0.2" colorB="0.8"/>
        <SphereCollider/>
    </GameObject>
    <GameObject id="e3eff9c0cf44dd3f" name="RightWeight" parent="7253edc618187993">
        <Transform posX="0.7" scaleX="0.55" scaleY="0.55" scaleZ="0.55"/>
        <MeshRenderer mesh="Sphere" colorR="0.6" colorG="0.2" colorB="0.8"/>
        <SphereCollider/>
    </GameObject>
    <GameObject id="a26b7f62b1852f27" name="Vent">
        <Transform posX="6.5" posY="0.03" posZ="5" scaleX="1.6" scaleY="0.02" scaleZ="1.6"/>
        <MeshRenderer mesh="Cylinder" colorR="0.1" colorG="0.7" colorB="0.7"/>
    </GameObject>
    <GameObject id="986e86cb0ab8ab67" name="Air">
        <Transform posX="6.5" posY="1.2" posZ="5"/>
        <BoxCollider isTrigger="true" sizeX="1.6" sizeY="2.4" sizeZ="1.6"/>
        <Script type="Updraught"/>
    </GameObject>
    <GameObject id="656abd72fb710734" name="Drum">
        <Transform posX="6.5" posY="0.8" posZ="5" rotX="30" scaleX="0.8" scaleY="0.3" scaleZ="0.8"/>
        <MeshRenderer mesh="Cylinder" colorR="0.95" colorG="0.8" colorB="0.1"/>
        <MeshCollider/>
        <Rigidbody drag="0.3" angularDrag="0" angularVelocityZ="2" interpolate="true"/>
    </GameObject>
    <!-- A character goes up steps and down a slope. -->
    <GameObject id="73f778aaf6fa5db8" name="Walker">
        <Transform posX="-4.5" posY="0.7" posZ="-2.6" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Capsule" colorR="0.15" colorG="0.75" colorB="0.3"/>
        <CharacterController skinWidth="0.02"/>
        <Script type="Walker"/>
    </GameObject>
    <GameObject id="bd299753a7677796" name="Step1" static="true">
        <Transform posX="-0.75" posY="0.1" posZ="-2.6" scaleX="2.5" scaleY="0.2" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <BoxCollider/>
    </GameObject>
    <GameObject id="a66b0d389d95847e" name="Step2" static="true">
        <Transform posX="-0.5" posY="0.3" posZ="-2.6" scaleX="2" scaleY="0.2" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <BoxCollider/>
    </GameObject>
    <GameObject id="9f8558a628518867" name="Step3" static="true">
        <Transform posX="-0.25" posY="0.5" posZ="-2.6" scaleX="1.5" scaleY="0.2" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <BoxCollider/>
    </GameObject>
    <GameObject id="d4ea65d003d71684" name="Slope" static="true">
        <Transform posX="1.42" posY="0.19" posZ="-2.6" rotZ="-17.5" scaleX="2" scaleY="0.22" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" colorR="0.55" colorG="0.58" colorB="0.65"/>
        <BoxCollider/>
    </GameObject>
    <GameObject id="102b938b8743feb6" name="Football">
        <Transform posX="3.6" posY="0.3" posZ="-2.5" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <MeshRenderer mesh="Sphere" colorR="0.9" colorG="0.15" colorB="0.15"/>
        <SphereCollider/>
        <Rigidbody drag="0.5" interpolate="true"/>
    </GameObject>
</Scene>
