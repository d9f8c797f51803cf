#include "Templates.h"

#include "Poses.h"
#include "Snippets.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

constexpr auto ObjectTemplates = std::to_array<ObjectTemplate>({
    {"", "Empty", ""},
    {"3D Object", "Cube", R"(<MeshRenderer mesh="Cube"/><BoxCollider/>)"},
    {"3D Object", "Sphere", R"(<MeshRenderer mesh="Sphere"/><SphereCollider/>)"},
    {"3D Object", "Capsule", R"(<MeshRenderer mesh="Capsule"/><CapsuleCollider/>)"},
    {"3D Object", "Cylinder", R"(<MeshRenderer mesh="Cylinder"/><MeshCollider convex="true"/>)"},
    {"3D Object", "Plane", R"(<MeshRenderer mesh="Plane"/><MeshCollider/>)"},
    {"3D Object", "Quad", R"(<MeshRenderer mesh="Quad"/><MeshCollider/>)"},
    {"3D Object", "Terrain", R"(<Terrain sizeX="100" sizeY="12" sizeZ="100"/><TerrainCollider/>)"},
    {"Light", "Directional Light", R"(<Transform rotX="50" rotY="-30"/><Light/>)"},
    {"Light", "Point Light", R"(<Light lightType="Point"/>)"},
    {"Light", "Spot Light", R"(<Transform rotX="90"/><Light lightType="Spot"/>)"},
    {"Effects", "Particle System", "<ParticleSystem/>"},
    {"Effects", "Billboard", "<Billboard/>"},
    {"Effects", "Sky", "<Sky/>"},
    {"Effects", "Fog", "<Fog/>"},
    {"UI", "Canvas",
     R"(<Canvas scaleMode="ScaleWithScreenSize" referenceResolutionX="1280" referenceResolutionY="720"/>)"},
    {"UI", "Image", "<UIImage/>"},
    {"UI", "Text", R"(<Text text="New Text" fontSize="24" sizeX="240" sizeY="40" alignment="MiddleCenter"/>)"},
    {"UI", "Button", R"(<Button sizeX="200" sizeY="48" colorR="0.2" colorG="0.42" colorB="0.85"/>
                        <Text text="Button" fontSize="22" alignment="MiddleCenter"/>)"},
    {"", "Audio Source", "<AudioSource/>"},
    {"", "Camera", "<Camera/>"},
});

constexpr std::string_view ScriptText = R"(#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

class {0} : public MonoBehaviour
{{
public:
    static void Reflect(TypeBuilder<{0}>& type) {{ type.Field("speed", &{0}::_speed); }}

    void Start() override {{}}

    void Update() override {{}}

private:
    float _speed = 1;
}};

REGISTER_SCRIPT({0}, "{0}");
)";

Element CreateObject(const TypeCatalog& types, const std::string& name, const Element& parts, const Vec3& position)
{
    Element object{"GameObject", {{"id", ToString(RandomId())}, {"name", name}}, {{"Transform"}}};
    WriteVector(object.children[0], "pos", position);
    WriteVector(object.children[0], "rot", {});
    WriteVector(object.children[0], "scale", Vec3::One);
    for (const Element& part : parts.children)
    {
        if (part.name != "Transform")
            object.children.push_back(types.Create(part.name));
        object.GetChild(part.name).Overlay(part);
    }
    return object;
}

Element ParseParts(std::string_view components)
{
    return Element::Parse(fmt::format("<Parts>{}</Parts>", components));
}

Element SnippetOf(std::vector<Element> objects)
{
    Element snippet = EmptySnippet();
    snippet.children = std::move(objects);
    return snippet;
}

} // namespace

std::span<const ObjectTemplate> GetObjectTemplates()
{
    return ObjectTemplates;
}

Element CreateSnippet(const TypeCatalog& types, const ObjectTemplate& kind, const Vec3& position)
{
    const bool isOnScreen = kind.group == std::string_view("UI");
    return SnippetOf({CreateObject(types, *kind.components != '\0' ? kind.name : "GameObject",
                                   ParseParts(kind.components), isOnScreen ? Vec3{} : position)});
}

Element CreateSnippet(const TypeCatalog& types, const std::filesystem::path& asset, const Vec3& position)
{
    const std::string name = asset.stem().string();
    if (KindOf(asset) != FileKind::Prefab)
    {
        const Element part = KindOf(asset) == FileKind::Sound ? Element{"AudioSource", {{"clip", asset}}}
                                                              : Element{"MeshRenderer", {{"model", asset}}};
        return SnippetOf({CreateObject(types, name, {"Parts", {}, {part}}, position)});
    }
    Element instance{"GameObject", {{"id", ToString(RandomId())}, {"name", name}, {"prefab", asset}}, {{"Transform"}}};
    WriteVector(instance.children[0], "pos", position);
    return SnippetOf({instance});
}

std::string NewSceneText(const TypeCatalog& types)
{
    Element camera = CreateObject(types, "MainCamera", ParseParts(R"(<Transform rotX="10"/><Camera/>)"), {0, 2, -8});
    camera.Set("tag", "MainCamera");
    const Element sun =
        CreateObject(types, "Sun", ParseParts(R"(<Transform rotX="50" rotY="-30"/><Light/>)"), {0, 5, 0});
    return SnippetOf({camera, sun}).ToXml() + '\n';
}

std::string NewMaterialText(const TypeCatalog& types)
{
    Element material{"Material", {{"version", "1"}}};
    material.Overlay(types.Create("Material"));
    return material.ToXml() + '\n';
}

std::string NewScriptText(const TypeCatalog& types, const std::string& className)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    if (className.empty() || !isLetter(className[0]) ||
        !std::ranges::all_of(className, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); }))
        throw Error(fmt::format("'{}' cannot name a class; use letters, digits and underscores", className));
    if (types.Find(className) != nullptr)
        throw Error(fmt::format("there is already a type called {}", className));
    return fmt::format(ScriptText, className);
}

} // namespace tenon::editor
