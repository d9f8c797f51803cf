<Scene version="1">
    <GameObject id="91d3c6a08e4f57b2" name="MainCamera" tag="MainCamera">
        <Transform posY="2" posZ="-6.2" rotX="12"/>
        <Camera fieldOfView="34"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="4e7ab2f915c0d863" name="Sun">
        <Transform rotX="40" rotY="-32"/>
        <Light colorG="0.96" colorB="0.9" shadowDistance="24"/>
    </GameObject>
    <GameObject id="b58c0e73d6a1294f" name="Haze">
        <Fog density="0.03" startDistance="12"/>
    </GameObject>
    <GameObject id="0f62d8b4a7e39c15" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/Floor.material" castShadows="false"/>
    </GameObject>
    <GameObject id="7a19f5e2c83b40d6" name="Greeter" prefab="assets/Fox.prefab">
        <Transform posX="-0.9" posZ="-0.5" rotY="165"/>
        <Script type="Fox" trick="greet"/>
    </GameObject>
    <GameObject id="e3c74a9061fd2b85" name="Fencer" prefab="assets/Fox.prefab">
        <Transform posX="0.5" posZ="0.3" rotY="130"/>
        <Script type="Fox" trick="slash"/>
    </GameObject>
    <GameObject id="5d80b36fe2947ac1" name="Runner" prefab="assets/Fox.prefab">
        <Transform posX="1.2" posZ="2"/>
        <Script type="Fox" slowest="0" fastest="3"/>
    </GameObject>
    <GameObject id="a6f21c58049be7d3" name="Walker" prefab="assets/Fox.prefab">
        <Transform posX="-3" posZ="1.2"/>
        <Script type="Fox" slowest="1" fastest="1"/>
    </GameObject>
</Scene>
