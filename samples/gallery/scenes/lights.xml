<Scene version="1">
    <GameObject id="19805647fa94e552" name="MainCamera" tag="MainCamera">
        <Transform posY="4" posZ="-10" rotX="11"/>
        <Camera fieldOfView="55"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="587cb0105d2a42e2" name="Night">
        <Sky texture="assets/night.png"/>
        <Fog density="0.03" startDistance="10" heightFalloff="0.5"/>
    </GameObject>
    <GameObject id="7c29b4b362e4c1af" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/WetFloor.material" castShadows="false"/>
    </GameObject>
    <GameObject id="9df9b97f6556ccd0" name="Hall">
        <Script type="Lanterns" lantern="Lantern" column="Column"/>
    </GameObject>
    <GameObject id="d8a1d52f01d18c4c" name="Lantern" active="false">
        <Light lightType="Point" intensity="0.8" range="3"/>
        <Billboard texture="assets/puff.png" blend="Additive" lit="false" brightness="6" sizeX="0.22" sizeY="0.22"/>
    </GameObject>
    <GameObject id="537a851c28dabbd1" name="Column" active="false" static="true">
        <MeshRenderer mesh="Cylinder" material="assets/RoundBricks.material"/>
    </GameObject>
    <GameObject id="748c9fed2d52d9e2" name="Statue">
        <Transform posY="1.3" posZ="3" scaleX="1.8" scaleY="1.8" scaleZ="1.8"/>
        <MeshRenderer material="assets/Copper.material"/>
        <Script type="Knot"/>
        <Script type="Turn"/>
    </GameObject>
    <GameObject id="bb9a2da520f08823" name="Left spot">
        <Transform posX="-3" posY="5" rotX="50" rotY="45"/>
        <Light lightType="Spot" intensity="35" range="14" spotAngle="32"/>
    </GameObject>
    <GameObject id="aeabd6405a1690b2" name="Right spot">
        <Transform posX="3" posY="5" rotX="50" rotY="-45"/>
        <Light lightType="Spot" colorR="0.6" colorG="0.75" intensity="35" range="14" spotAngle="32"/>
    </GameObject>
</Scene>
