<Scene version="1">
    <GameObject id="f0ff22b3427adddf" name="MainCamera" tag="MainCamera">
        <Transform posX="5" posZ="-205" rotX="-2" rotY="-10"/>
        <Camera fieldOfView="55" farClip="2000"/>
        <Script type="Fly" speed="20" ground="Land"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="95c2457e744de2d6" name="Sun">
        <Transform rotX="27" rotY="-62"/>
        <Light colorG="0.94" colorB="0.82" intensity="1.3" shadowDistance="220"/>
    </GameObject>
    <GameObject id="f823b0cfbf1cc8c5" name="Air">
        <Sky clouds="0.45"/>
        <Fog density="0.0014" startDistance="30" heightFalloff="0.015"/>
    </GameObject>
    <GameObject id="a5d6f85d78cf2d22" name="Land">
        <Terrain noise.seed="2" noise.frequency="1.8" noise.octaves="7" noise.resolution="513" sizeX="700" sizeY="120" sizeZ="700"/>
        <Script type="Forest" tree="assets/Pine.obj" tries="2500" lowest="6" highest="48"/>
    </GameObject>
    <GameObject id="a7605b058cd3da18" name="Lake">
        <Transform posX="-55" posY="4.2" posZ="-90" scaleX="24" scaleZ="26"/>
        <MeshRenderer mesh="Plane" material="assets/Water.material"/>
    </GameObject>
    <GameObject id="b08c23e61776d8c7" name="Grass">
        <Transform posZ="-185"/>
        <Billboard texture="assets/grass.png" sheetColumns="4" sizeX="0.8" sizeY="0.65" pivotY="0.03" facing="Upright" sway="0.12" maxDistance="50" scatter.count="100000" scatter.areaX="130" scatter.areaY="130" scatter.terrain="Land" scatter.minHeight="0.045" scatter.maxSlope="22"/>
    </GameObject>
</Scene>
