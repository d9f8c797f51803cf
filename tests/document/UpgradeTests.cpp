#include "DocumentText.h"
#include "TempFolder.h"
#include "XmlWriter.h"

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

std::string OldScene(std::string_view name, std::string_view components)
{
    return fmt::format("<Scene>\n<GameObject name='{}'>\n{}</GameObject></Scene>", name, components);
}

/// The upgraded components, on one line and in single quotes.
std::string Upgraded(std::string_view components, std::string_view name = "Thing")
{
    const Document document = ParseDocument(OldScene(name, components));
    EXPECT_EQ(ParseDocument(document.ToText()).ToText(), document.ToText());
    std::string text;
    for (const pugi::xml_node component : document.GetObjects()[0].element.children())
        for (const char letter : WriteXmlNode(component))
            if (letter != '\n' && !(letter == ' ' && text.ends_with('>')))
                text += letter == '"' ? '\'' : letter;
    return text;
}

std::string Renderer(std::string_view attributes, int pass, int state = 0)
{
    return fmt::format("<MeshRenderer {}><RenderPass pass='{}' depthStencilState='{}'/></MeshRenderer>", attributes,
                       pass, state);
}

TEST(Upgrade, DerivesIdsAndLinksByTheFirstOfAName)
{
    const std::string old = "<Prefab><GameObject name='Lid' parent='Box'/><GameObject name='Box'/>"
                            "<GameObject name='Box'><Script type='S'/><Script type='class S'/></GameObject></Prefab>";
    const Document document = ParseDocument(old, MissingIds::Repeatable);
    const auto objects = document.GetObjects();
    EXPECT_EQ(objects[0].parent, 1);
    EXPECT_EQ(objects[2].id, DeriveId(HashText("Box"), 2));
    EXPECT_TRUE(objects[2].idIsStored);
    EXPECT_NE(StoredIdOf(objects[2].element.last_child()), ObjectId::None);
    EXPECT_TRUE(document.ToText().starts_with("<Prefab version=\"1\">"));
    EXPECT_EQ(document.ToText(), ParseDocument(old, MissingIds::Random).ToText());
}

TEST(Upgrade, KeepsNumbersAndAllItDoesNotKnow)
{
    const std::string kept = "<Transform posX='0.30000001' rotY='-0'/><!-- why --><SphereCollider radius='3'/>"
                             "<Wings span='2'><Feather/></Wings><Script type='Fly' speed='4'/>"
                             "<Animator clip='Flap'><Mood/></Animator>";
    EXPECT_EQ(Upgraded(kept), kept);
}

TEST(Upgrade, AnAnimatorsGraph)
{
    EXPECT_EQ(Upgraded("<Animator><EntryClip name='A'/><Parameter name='p' type='0' value='true'/>"
                       "<Clip name='A' animIndex='2' isLoop='true' posX='3' speed='12' own='x'>"
                       "<Event time='0.5' function='class Hero::Land'/></Clip><Clip name='A'/>"
                       "<Transition clipA='A' clipB='A_1' transitionDuration='0.3' hasExitTime='false' ExitTime='1' "
                       "flag='true' hasCondition='true'>"
                       "<Condition parameterName='p' parameterType='0' compareType='0' value='false'/>"
                       "<Condition parameterName='q' parameterType='2' compareType='2' value='0.5'/></Transition>"
                       "<Transition clipA='A_1' clipB='A' hasExitTime='true' transitionOffset='0.1'/></Animator>"),
              "<Animator entry='A'><parameters><Item name='p' kind='Bool' value='1'/><Item name='q' "
              "kind='Float'/></parameters>"
              "<states><!-- Its speed was 12, which played as 2 --><Item name='A' clip='2' loop='true' positionX='3' "
              "speed='2' own='x'>"
              "<events><Item time='0.5' method='Land' script='Hero'/></events></Item><Item name='A_1' clip='0' "
              "loop='false'/></states>"
              "<transitions><Item from='A' to='A_1' duration='0.3'><conditions><Item parameter='p' mode='IfNot'/>"
              "<Item parameter='q' mode='Greater' threshold='0.5'/></conditions></Item>"
              "<Item from='A_1' to='A' offset='0.1' exitTime='1' duration='0'/></transitions></Animator>");
}

TEST(Upgrade, TransitionsThatNeverFiredBecomeComments)
{
    Diagnostics diagnostics;
    const auto text = std::make_shared<const std::string>(OldScene("Hero", R"(<Animator><Clip name="A"/><Clip name="B"/>
        <Transition clipA="A" clipB="B" hasExitTime="true"/><Transition clipA="A" clipB="A" hasCondition="true"/>
        <Transition clipA="B" clipB="A"/><Transition clipA="B" clipB="C" hasExitTime="true"/></Animator>)"));
    const std::string upgraded = Document::Parse(text, "old.xml", MissingIds::Repeatable, diagnostics)->ToText();
    EXPECT_THAT(upgraded, HasSubstr(R"(<Item from="A" to="A")"));
    EXPECT_EQ(upgraded.find("<Item from"), upgraded.rfind("<Item from"));
    for (const char* reason : {"always took precedence", "neither an exit time nor a condition", "clips is not there"})
    {
        EXPECT_THAT(upgraded, HasSubstr(reason));
        EXPECT_THAT(diagnostics.ToText(), HasSubstr(reason));
    }
}

TEST(Upgrade, Cameras)
{
    const std::string perspective =
        "<Camera projection='Perspective' fieldOfView='45' orthographicSize='312' nearClip='0.1' farClip='1000'";
    EXPECT_EQ(Upgraded("<Camera/>", "MainCamera"), perspective + "/>");
    EXPECT_EQ(Upgraded("<Camera projectionType='0'/>", "EditorCamera"), perspective + " enabled='false'/>");
    EXPECT_EQ(Upgraded("<Camera projectionType='1'/>", "UICamera"),
              "<Camera projection='Orthographic' fieldOfView='45' orthographicSize='312' nearClip='1' farClip='100' "
              "enabled='false'/>");
    EXPECT_THAT(ParseDocument(OldScene("MainCamera", "")).ToText(), HasSubstr("tag=\"MainCamera\""));
}

TEST(Upgrade, Lights)
{
    const std::string white = "colorR='1' colorG='1' colorB='1' colorA='1' intensity='1'";
    EXPECT_EQ(Upgraded("<Light diffuseR='1' emissiveA='1.0'/>", "MainLight"),
              "<Light " + white + " directionX='-0.7254' directionY='-0.5462' directionZ='-0.4188'/>");
    EXPECT_EQ(Upgraded("<Light diffuseR='1' diffuseG='0.5'/>"),
              "<Light diffuseR='1' diffuseG='0.5' " + white + " enabled='false'/>");
    EXPECT_THAT(WarningsOf(OldScene("Sun", "<Light/>")), HasSubstr("add version=\"1\""));
}

TEST(Upgrade, BothFormsOfBoxCollider)
{
    EXPECT_EQ(Upgraded("<BoxCollider scaleX='2' scaleY='3' scaleZ='4' centerY='1'/>"),
              "<BoxCollider sizeX='2' sizeY='3' sizeZ='4' centerY='1'/>");
    EXPECT_EQ(Upgraded("<BoxCollider><Center x='1' y='2' z='3'/><Size y='5'/></BoxCollider>"),
              "<BoxCollider sizeY='5' centerX='1' centerY='2' centerZ='3'/>");
    EXPECT_EQ(Upgraded("<BoxCollider scaleX='2'><Size x='7'/></BoxCollider>"),
              "<BoxCollider sizeX='2'><Size x='7'/></BoxCollider>");
}

TEST(Upgrade, RepeatedBuiltInsBecomeComments)
{
    const std::string components = "<SphereCollider/>\n<BoxCollider scaleX='2'/>\n<BoxCollider note='a--->b'/>";
    EXPECT_EQ(Upgraded(components),
              "<!-- Ignored, because the object has a BoxCollider: <SphereCollider/>--><BoxCollider sizeX='2'/>"
              "<!-- Ignored, because only the first counts: <BoxCollider note='a-&#45;-&gt;b'/>-->");
    const std::string warnings = WarningsOf(OldScene("Thing", components));
    EXPECT_THAT(warnings, HasSubstr(":3: warning: 'Thing': this SphereCollider is ignored"));
    EXPECT_THAT(warnings, HasSubstr(":5: warning: 'Thing': this BoxCollider is ignored"));
}

TEST(Upgrade, RenderersNameTheirNumbersAndListOnlyUnusualPasses)
{
    EXPECT_EQ(Upgraded(Renderer("useEnvironmentMap='false' fillMode='2' cullMode='1' mesh='Cube'", 0)),
              "<MeshRenderer fillMode='Wireframe' cullMode='None' mesh='Cube'/>");
    EXPECT_EQ(Upgraded(Renderer("model='Hut'", 8)), "<MeshRenderer model='Hut'/>");
    EXPECT_EQ(Upgraded(Renderer("model='Elf'", 9)), "<MeshRenderer model='Elf'/>");
    EXPECT_EQ(Upgraded(Renderer("useEnvironmentMap='true'", 7)), "<MeshRenderer useEnvironmentMap='true'/>");
    const auto listing = [](const std::string& items)
    { return "<MeshRenderer><passes>" + items + "</passes></MeshRenderer>"; };
    EXPECT_EQ(Upgraded(Renderer("", 1, 1)), listing("<Item pass='Outline' depthStencil='WriteStencil'/>"));
    EXPECT_EQ(Upgraded(Renderer("", 0, 3)), listing("<Item pass='Default' depthStencil='NoDepthWrite'/>"));
    EXPECT_EQ(
        Upgraded("<MeshRenderer><RenderPass pass='0'/><RenderPass pass='5'/></MeshRenderer>"),
        listing("<Item pass='Default' depthStencil='Default'/><Item pass='Tessellation' depthStencil='Default'/>"));
}

TEST(Upgrade, APassThatNoMeshCanHaveBecomesACommentAndAWarning)
{
    const std::string renderer = "<MeshRenderer><RenderPass pass='1'/><RenderPass pass='2'/></MeshRenderer>";
    EXPECT_THAT(WarningsOf(OldScene("A", renderer)), HasSubstr("a mesh has no GaussianBlur pass"));
    Diagnostics diagnostics;
    const std::string text = Document::Parse(std::make_shared<std::string>(OldScene("A", renderer)), "old.xml",
                                             MissingIds::Repeatable, diagnostics)
                                 .value()
                                 .ToText();
    EXPECT_THAT(text, HasSubstr("<!-- No such pass: <Item pass=\"GaussianBlur\""));
    EXPECT_THAT(text, HasSubstr("<Item pass=\"Outline\""));
}

TEST(Upgrade, TerrainParticlesAndSkyReplaceTheRenderer)
{
    const std::string usual = "fillMode='3' cullMode='3' frontCounterClockwise='false' material='M' ";
    const std::string terrain = Upgraded(Renderer(usual + "mesh='Terrain' extra='x'", 6));
    EXPECT_TRUE(terrain.starts_with("<Terrain material='M' extra='x' heightmap='Terrain/terrain.raw'")) << terrain;
    EXPECT_THAT(terrain, HasSubstr("<Item texture='Terrain/snow.dds' tiling='50'/></layers>"));

    EXPECT_EQ(Upgraded(Renderer(usual, 10, 3)), "<ParticleSystem material='M' preset='Flare'/>");
    EXPECT_EQ(Upgraded(Renderer(usual, 10, 3) + "<ParticleSystem speed='3.5' endParticle='true' type='1'/>"),
              "<ParticleSystem preset='Bomb' simulationSpeed='0.5' playOnAwake='false' material='M'/>");
    EXPECT_EQ(Upgraded(Renderer("frontCounterClockwise='true' material='M' mesh='Sphere'", 0), "skyBox"),
              "<Sky material='M'/>");
}

TEST(Upgrade, UiElementsReplaceTheRenderer)
{
    const std::string quad = Renderer("cullMode='1' material='M' mesh='Quad'", 11, 4);
    EXPECT_EQ(Upgraded(quad), "<UIImage material='M' sizeX='2' sizeY='2'/>");
    EXPECT_EQ(Upgraded("<UIImage posX='5' sizeX='9'/>" + quad),
              "<!-- Ignored, because the Transform places it: <UIImage posX='5' sizeX='9'/>-->"
              "<UIImage sizeX='2' sizeY='2' material='M'/>");
    EXPECT_EQ(Upgraded(quad + "<Button posX='5' rectLeft='1' onClickedFunctionKey='class Menu::Quit'/>"),
              fmt::format("<Button sizeX='2' sizeY='2' onClick.target='{}' onClick.script='Menu' "
                          "onClick.method='Quit' material='M'/>",
                          ToString(DeriveId(HashText("Thing"), 0))));
    EXPECT_EQ(Upgraded("<Button onClickedFunctionKey=''/>"), "<Button sizeX='2' sizeY='2'/>");
}

TEST(Upgrade, BoneParents)
{
    const Document document = ParseDocument(R"(<Scene>
        <GameObject name="Elf"><MeshRenderer model="Elf"/></GameObject>
        <GameObject name="Bow" parent="rig:Hand" boneRootParent="Elf"/>
        <GameObject name="Hat" parent="rig:Head"/>
        <GameObject name="Cape" parent="rig:Neck" boneRootParent="Gone"/></Scene>)");
    EXPECT_EQ(ObjectNamed(document, "Bow").parent, 0);
    EXPECT_THAT(document.ToText(), HasSubstr(fmt::format(R"("Bow" parent="{}" bone="rig:Hand"/>)",
                                                         ToString(document.GetObjects()[0].id))));
    EXPECT_THAT(document.ToText(), HasSubstr(R"("Hat" bone="rig:Head"/>)"));
    EXPECT_THAT(document.ToText(), HasSubstr(R"("Cape" boneRootParent="Gone" bone="rig:Neck"/>)"));
    EXPECT_THAT(WarningsOf("<Scene><GameObject name='A' parent='Gone'/></Scene>"), HasSubstr("stays a root"));
}

TEST(Upgrade, ANewFileThatLacksItsVersionKeepsWhatItSays)
{
    const Document document = ParseDocument(R"(<Scene><GameObject id="00000000000000a1"><Camera fieldOfView="70"/>
        </GameObject><GameObject parent="00000000000000a1"/></Scene>)");
    EXPECT_EQ(document.GetObjects()[1].parent, document.IndexOf(ObjectId{0xa1}));
    EXPECT_THAT(document.ToText(), HasSubstr("fieldOfView=\"70\""));
}

TEST(Upgrade, NewNodesReportTheirOldLine)
{
    const Document document =
        ParseDocument(OldScene("Hills", "<Transform/>\n" + Renderer("material='M'", 6) + "\n<Camera/>"));
    const pugi::xml_node terrain = document.GetObjects()[0].element.child("Terrain");
    EXPECT_EQ(document.PlaceOf(terrain).line, 4);
    EXPECT_EQ(document.PlaceOf(terrain.child("layers").first_child()).line, 4);
    EXPECT_EQ(document.PlaceOf(terrain.next_sibling()).line, 5);
}

TEST(Upgrade, RefusesWhatHasNoMeaning)
{
    EXPECT_THAT(ErrorsOf(OldScene("A", Renderer("fillMode='7'", 0))),
                HasSubstr(":3: error: 'A': MeshRenderer.fillMode is 7; use one of 2 (Wireframe), 3 (Solid)"));
    EXPECT_THAT(ErrorsOf(OldScene("A", Renderer("", -1))), HasSubstr("RenderPass.pass is -1"));
    EXPECT_THAT(ErrorsOf(OldScene("A", "<Camera projectionType='2'/>")), HasSubstr("Camera.projectionType is 2"));
    EXPECT_THAT(ErrorsOf(OldScene("A", "<ParticleSystem speed='nan'/>")), HasSubstr("not a finite number"));
    EXPECT_THAT(ErrorsOf(OldScene("A", "<ParticleSystem endParticle='soon'/>")), HasSubstr("neither true nor false"));
    EXPECT_THAT(ErrorsOf("<Scene><GameObject name='A' parent='A'/></Scene>"), HasSubstr("cycle"));
    EXPECT_THAT(ErrorsOf(OldScene("A", "<Script/>")), HasSubstr("has no type"));
}

TEST(Upgrade, EveryRealFileUpgradesAndThenStaysTheSame)
{
    const fs::path folder = SampleDataFolder() / "scenes";
    if (!fs::exists(folder))
        GTEST_SKIP() << "the sample scenes are not at " << folder;
    int fileCount = 0;
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder), {}))
    {
        if (path.extension() != ".xml")
            continue;
        SCOPED_TRACE(path);
        ++fileCount;
        Diagnostics diagnostics;
        const XmlFile old = XmlFile::Load(path, diagnostics).value();
        const std::string text = Document::Load(path, MissingIds::Repeatable, diagnostics).value().ToText();
        const Document upgraded = ParseDocument(text);
        EXPECT_EQ(upgraded.ToText(), text);
        EXPECT_EQ(WarningsOf(text), "");
        for (const char* leftover : {"RenderPass", "projectionType", "rectLeft", "ambientR", "boneRootParent"})
            EXPECT_THAT(text, Not(HasSubstr(leftover)));
        for (const pugi::xml_node object : old.GetRoot().children())
            EXPECT_EQ(WriteXmlNode(ObjectNamed(upgraded, object.attribute("name").value()).element.child("Transform")),
                      WriteXmlNode(object.child("Transform")));
    }
    EXPECT_EQ(fileCount, 8);
}

} // namespace
} // namespace tenon::test
