#include "Project.h"

#include "Document.h"
#include "EditorCommands.h"
#include "Files.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr const char* StartScene = R"(<Scene version="1">
    <GameObject name="MainCamera" tag="MainCamera">
        <Transform posX="0" posY="2" posZ="-4" rotX="18" rotY="0" rotZ="0" scaleX="1" scaleY="1" scaleZ="1"/>
        <Camera projection="Perspective" fieldOfView="60" orthographicSize="5" nearClip="0.3" farClip="1000"
                order="0" viewportPositionX="0" viewportPositionY="0" viewportSizeX="1" viewportSizeY="1"
                layerMask="4294967295" targetTexture="" clearMode="Sky"
                backgroundColorR="0.45" backgroundColorG="0.62" backgroundColorB="0.82" backgroundColorA="1"
                exposure="1" toneMapping="Neutral" bloomIntensity="0.25" bloomThreshold="1.2" multisampled="true"/>
    </GameObject>
    <GameObject name="Sun">
        <Transform posX="0" posY="5" posZ="0" rotX="50" rotY="-30" rotZ="0" scaleX="1" scaleY="1" scaleZ="1"/>
        <Light lightType="Directional" colorR="1" colorG="0.96" colorB="0.9" colorA="1" intensity="1" range="10"
               spotAngle="45" spotSoftness="0.25" castShadows="true" shadowStrength="1" shadowDistance="100"
               directionX="0" directionY="0" directionZ="0"/>
    </GameObject>
    <GameObject name="Ground">
        <Transform posX="0" posY="0" posZ="0" rotX="0" rotY="0" rotZ="0" scaleX="1" scaleY="1" scaleZ="1"/>
        <MeshRenderer mesh="Plane" material="" model="" colorR="0.5" colorG="0.55" colorB="0.5" colorA="1"
                      fillMode="Solid" cullMode="Back" frontCounterClockwise="false" castShadows="true"
                      receiveShadows="true" useEnvironmentMap="false"
                      outlineColorR="1" outlineColorG="0.8" outlineColorB="0.1" outlineColorA="1" outlineWidth="3"/>
    </GameObject>
    <GameObject name="Cube">
        <Transform posX="0" posY="0.5" posZ="0" rotX="0" rotY="35" rotZ="0" scaleX="1" scaleY="1" scaleZ="1"/>
        <MeshRenderer mesh="Cube" material="" model="" colorR="0.9" colorG="0.4" colorB="0.15" colorA="1"
                      fillMode="Solid" cullMode="Back" frontCounterClockwise="false" castShadows="true"
                      receiveShadows="true" useEnvironmentMap="false"
                      outlineColorR="1" outlineColorG="0.8" outlineColorB="0.1" outlineColorA="1" outlineWidth="3"/>
        <Script type="Turntable" degreesPerSecond="45"/>
    </GameObject>
</Scene>
)";

constexpr const char* StarterScript = R"(#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Turns its object steadily. Space reverses it.
class Turntable : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Turntable>& type) { type.Field("degreesPerSecond", &Turntable::_degreesPerSecond); }

    void Update() override
    {
        if (Input::GetKeyDown(KeyCode::Space))
            _degreesPerSecond = -_degreesPerSecond;
        GetTransform()->Rotate({0, _degreesPerSecond * Time::DeltaTime(), 0});
    }

    float GetDegreesPerSecond() const { return _degreesPerSecond; }

private:
    float _degreesPerSecond = 45;
};

REGISTER_SCRIPT(Turntable, "Turntable");
)";

constexpr const char* StarterTest = R"(// `tenon test` builds and runs every test in this folder.
#include "Turntable.h"

#include <tenon/testing/GameTest.h>
using namespace tenon;

TEST_F(GameTest, SpaceTurnsTheCubeBack)
{
    LoadScene("main");
    const Transform* cube = Find<Transform>("Cube");
    const Vec3 look = cube->GetLook();

    Step(60);
    EXPECT_THAT(cube->GetLook(), testing::Not(IsNear(look)));

    Press(KeyCode::Space);
    Step(60);
    EXPECT_LT(Find<Turntable>("Cube")->GetDegreesPerSecond(), 0);
    EXPECT_THAT(cube->GetLook(), IsNear(look));
}
)";

std::string StartSceneText()
{
    Diagnostics diagnostics;
    return Document::Parse(std::make_shared<const std::string>(StartScene), {}, MissingIds::Random, diagnostics)
        .value()
        .ToText();
}

std::string ProjectText(const Project& project)
{
    pugi::xml_document xml;
    pugi::xml_node root = xml.append_child("Project");
    root.append_attribute("version") = ProjectFormatVersion;
    root.append_attribute("name") = project.name.c_str();
    root.append_attribute("startScene") = project.startScene.generic_string().c_str();
    pugi::xml_node window = root.append_child("Window");
    window.append_attribute("width") = project.width;
    window.append_attribute("height") = project.height;
    pugi::xml_node layer = root.append_child("Layer");
    layer.append_attribute("index") = 0;
    layer.append_attribute("name") = "Default";
    return WriteXml(xml);
}

void WriteProject(const fs::path& folder)
{
    Project project;
    project.name = FolderName(folder);
    // Git keeps no empty folder, and clangd keeps its index in .cache.
    const std::array<std::pair<fs::path, std::string>, 6> files{{
        {project.startScene, StartSceneText()},
        {"scripts/Turntable.h", StarterScript},
        {"tests/TurntableTests.cpp", StarterTest},
        {"assets/.gitkeep", ""},
        {".gitignore", fmt::format("/.tenon/\n/.cache/\n/{}\n", EditorCommandsFileName)},
        {ProjectFileName, ProjectText(project)},
    }};
    try
    {
        for (const auto& [name, text] : files)
        {
            fs::create_directories((folder / name).parent_path());
            WriteFileAtomically(folder / name, text);
        }
        const fs::path root = fs::canonical(folder);
        WriteEditorCommands(root, FindScriptSources(root / "scripts"), {}, ScriptToolchain::OfEngine());
    }
    catch (const std::exception&)
    {
        // Half a project would make the next attempt find the folder in use.
        std::error_code ignored;
        for (const auto& [name, text] : files)
            fs::remove_all(folder / *name.begin(), ignored);
        throw;
    }
}

} // namespace

void CreateProject(const fs::path& folder)
{
    const auto refusal = [&](std::string_view cause)
    { return Error(fmt::format("cannot make a project in '{}': {}", folder.string(), cause)); };
    try
    {
        if (fs::exists(folder) && !fs::is_directory(folder))
            throw refusal("it is a file; name a new or empty folder");
        fs::create_directories(folder);
        if (!fs::is_empty(folder))
            throw refusal("it is not empty; name a new or empty folder");
        WriteProject(folder);
    }
    catch (const fs::filesystem_error& error)
    {
        throw refusal(error.code().message());
    }
}

} // namespace tenon
