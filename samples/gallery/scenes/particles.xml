<Scene version="1">
    <GameObject id="732c78a6b06385e5" name="MainCamera" tag="MainCamera">
        <Transform posY="2.8" posZ="-11" rotX="2"/>
        <Camera fieldOfView="45" toneMapping="Filmic"/>
        <Script type="Fly"/>
        <Script type="Tour"/>
    </GameObject>
    <GameObject id="54e8c564762725e0" name="Night">
        <Sky texture="assets/night.png"/>
        <Fog density="0.03" startDistance="10" heightFalloff="0.5"/>
    </GameObject>
    <GameObject id="c066ef4869cec71b" name="Floor" static="true">
        <Transform scaleX="40" scaleZ="40"/>
        <MeshRenderer mesh="Plane" material="assets/Floor.material" colorR="0.6" colorG="0.6" colorB="0.6" castShadows="false"/>
    </GameObject>
    <GameObject id="1bf6bc29533dcc41" name="Moon">
        <Transform rotX="35" rotY="150"/>
        <Light colorR="0.6" colorG="0.7" intensity="0.25" shadowDistance="30"/>
    </GameObject>
    <GameObject id="43adc07b53c11b19" name="Fire">
        <Transform posX="-5.6" posY="0.15"/>
        <ParticleSystem texture="assets/puff.png" blend="Additive" brightness="1.4" rate="60" prewarm="true" radius="0.35" angle="4" lifetime="1" lifetimeVariation="0.4" speed="0.6" accelerationY="2.4" size="1" sizeVariation="0.3" randomRotation="true" spin="90">
            <sizeOverLife>
                <Item time="0" value="0.7"/>
                <Item time="0.25" value="1"/>
                <Item time="1" value="0.2"/>
            </sizeOverLife>
            <colorOverLife>
                <Item time="0" colorR="1" colorG="0.75" colorB="0.3" colorA="0"/>
                <Item time="0.12" colorR="1" colorG="0.6" colorB="0.2" colorA="0.6"/>
                <Item time="0.6" colorR="1" colorG="0.3" colorB="0.06" colorA="0.45"/>
                <Item time="1" colorR="0.6" colorG="0.1" colorB="0.02" colorA="0"/>
            </colorOverLife>
        </ParticleSystem>
    </GameObject>
    <GameObject id="68f100f9c374e2f7" name="Smoke" parent="43adc07b53c11b19">
        <Transform posY="1.2"/>
        <ParticleSystem texture="assets/puff.png" rate="9" prewarm="true" angle="10" lifetime="4" speed="1" accelerationX="0.15" size="1" randomRotation="true" spin="25">
            <sizeOverLife>
                <Item time="0" value="0.7"/>
                <Item time="1" value="2.8"/>
            </sizeOverLife>
            <colorOverLife>
                <Item time="0" colorR="0.4" colorG="0.3" colorB="0.25" colorA="0"/>
                <Item time="0.2" colorR="0.4" colorG="0.36" colorB="0.36" colorA="0.5"/>
                <Item time="1" colorR="0.4" colorG="0.4" colorB="0.46" colorA="0"/>
            </colorOverLife>
        </ParticleSystem>
    </GameObject>
    <GameObject id="fa452cb9e4bd5897" name="Glow" parent="43adc07b53c11b19">
        <Transform posY="0.7"/>
        <Light lightType="Point" colorG="0.55" colorB="0.2" intensity="3" range="6"/>
    </GameObject>
    <GameObject id="ef97674066a3d97e" name="Fountain">
        <Transform posX="-2.3"/>
        <ParticleSystem blend="Additive" brightness="1.5" rate="2500" prewarm="true" maxParticles="5000" angle="9" lifetime="1.7" speed="8.3" speedVariation="0.15" gravity="1" size="0.06" colorR="0.45" colorG="0.75"/>
    </GameObject>
    <GameObject id="ce24d931fa13a58c" name="Wheel">
        <Transform posX="1" posY="2.2" rotX="-75"/>
        <Script type="Turn" rate="200"/>
    </GameObject>
    <GameObject id="34b281937b045799" name="Trail" parent="ce24d931fa13a58c">
        <Transform posX="1.2"/>
        <ParticleSystem blend="Additive" brightness="3" rate="500" space="World" shape="Sphere" radius="0.03" lifetime="1.4" speed="0.3" size="0.14" sizeVariation="0.7">
            <colorOverLife>
                <Item time="0" colorR="1" colorG="0.9" colorB="1"/>
                <Item time="0.3" colorR="0.9" colorG="0.3" colorB="1"/>
                <Item time="1" colorR="0.2" colorG="0.3" colorB="1" colorA="0"/>
            </colorOverLife>
        </ParticleSystem>
    </GameObject>
    <GameObject id="7fa07d41165c795e" name="Firework">
        <Transform posX="3.6" posY="5" posZ="4"/>
        <ParticleSystem blend="Additive" brightness="4" rate="0" duration="1.5" shape="Sphere" lifetime="1.6" lifetimeVariation="0.3" speed="5" speedVariation="0.2" gravity="0.15" drag="2" size="0.12">
            <bursts>
                <Item count="400"/>
            </bursts>
            <palette>
                <Item g="0.3" b="0.3"/>
                <Item g="0.85" b="0.3"/>
                <Item r="0.4" b="0.6"/>
            </palette>
        </ParticleSystem>
    </GameObject>
    <GameObject id="ba036fa66ba669db" name="Flare">
        <Transform posX="9" posY="0.8" posZ="9" scaleX="0.6" scaleY="0.6" scaleZ="0.6"/>
        <ParticleSystem preset="Flare" simulationSpeed="0.5"/>
    </GameObject>
    <GameObject id="c858616d6ad427a8" name="Bomb">
        <Transform posX="-3" posY="8" posZ="30"/>
        <ParticleSystem preset="Bomb" simulationSpeed="0.7"/>
    </GameObject>
</Scene>
