<Scene version="1">
    <GameObject id="1ac70826042c4413" name="MainCamera" tag="MainCamera">
        <Transform posY="3.4" posZ="-8" rotX="14"/>
        <Camera fieldOfView="45" layerMask="1"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
        <Script type="Pointer" watcher="Watcher" boxed="Knot"/>
    </GameObject>
    <GameObject id="b81e8010a3648de6" name="Sun">
        <Transform rotX="42" rotY="-38"/>
        <Light colorG="0.97" colorB="0.92" shadowDistance="40"/>
    </GameObject>
    <GameObject id="c11642876421ca3f" name="Haze">
        <Fog density="0.02" startDistance="25"/>
    </GameObject>
    <GameObject id="6c66fc13ebb3406d" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/Floor.material" castShadows="false"/>
    </GameObject>
    <GameObject id="a8017a74a27cb518" name="Map">
        <Transform posY="20" posZ="1.5" rotX="90"/>
        <Camera projection="Orthographic" orthographicSize="6.5" order="1" viewportPositionX="0.77" viewportPositionY="0.63" viewportSizeX="0.21" viewportSizeY="0.335"/>
    </GameObject>
    <!-- On layer 1, which only the map shows. -->
    <GameObject id="32b6da3d5bd3b6e7" name="Marker" parent="1ac70826042c4413" layer="1">
        <Transform posZ="3.5" scaleX="0.8" scaleY="0.8" scaleZ="0.8"/>
        <MeshRenderer mesh="Sphere" colorR="1" colorG="0.2" colorB="0.2" castShadows="false"/>
    </GameObject>
    <GameObject id="cb8e899236d14cce" name="Watcher">
        <Transform posX="3.6" posY="1.8" posZ="-0.6" rotX="12" rotY="-62"/>
        <Camera fieldOfView="40" layerMask="1" targetTexture="assets/Monitor.texture"/>
    </GameObject>
    <GameObject id="4c67f93ddc5c8b5d" name="Monitor">
        <Transform posX="-3.6" posY="1.9" posZ="3" rotY="-22" scaleX="2" scaleY="1.25"/>
        <MeshRenderer mesh="Quad" material="assets/Monitor.material"/>
    </GameObject>
    <GameObject id="4d63f90be2393dc9" name="Case" parent="4c67f93ddc5c8b5d">
        <Transform posZ="0.08" scaleX="2.1" scaleY="2.16" scaleZ="0.14"/>
        <MeshRenderer mesh="Cube" colorR="0.12" colorG="0.12" colorB="0.14"/>
    </GameObject>
    <GameObject id="b6c8a6f3ffaa951c" name="Stand" parent="4c67f93ddc5c8b5d">
        <Transform posY="-1" posZ="0.2" scaleX="0.15" scaleY="1.1" scaleZ="0.1"/>
        <MeshRenderer mesh="Cube" colorR="0.12" colorG="0.12" colorB="0.14"/>
    </GameObject>
    <GameObject id="99cf9027c5fca503" name="Knot">
        <Transform posY="1.1" posZ="1.4" scaleX="1.4" scaleY="1.4" scaleZ="1.4"/>
        <MeshRenderer material="assets/Copper.material"/>
        <Script type="Knot"/>
        <Script type="Turn"/>
    </GameObject>
    <GameObject id="1864727e9071820f" name="Crate">
        <Transform posX="2.6" posY="0.6" posZ="3.2" rotY="30" scaleX="1.2" scaleY="1.2" scaleZ="1.2"/>
        <MeshRenderer mesh="Cube" material="assets/Bricks.material"/>
    </GameObject>
    <GameObject id="0b68da651df91e52" name="Pine">
        <Transform posX="0.6" posZ="6" scaleX="0.7" scaleY="0.7" scaleZ="0.7"/>
        <MeshRenderer model="assets/Pine.obj"/>
    </GameObject>
</Scene>
