#include "OldObject.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tenon::upgrade
{
namespace
{

constexpr const char* NoName = nullptr;
constexpr std::array FillModes{NoName, NoName, "Wireframe", "Solid"};
constexpr std::array CullModes{NoName, "None", "Front", "Back"};
// Passes 8 and 9 drew static and skinned models; the model itself says which it is.
constexpr std::array Passes{"Default", "Outline",        "GaussianBlur", "ShadowMap", "ScreenQuad", "Tessellation",
                            "Terrain", "EnvironmentMap", "Default",      "Default",   "Particles",  "UI"};
constexpr std::array DepthStencilStates{"Default", "WriteStencil", "OutsideStencil", "NoDepthWrite", "NoDepthWrite"};

bool HasValue(pugi::xml_node element, const char* name, std::string_view value)
{
    return element.attribute(name).value() == value;
}

void RemoveIfEqual(pugi::xml_node element, std::initializer_list<Field> fields)
{
    for (const Field& field : fields)
        if (HasValue(element, field.name, field.value))
            element.remove_attribute(field.name);
}

/// Gathers the <RenderPass> children in a list, which is empty if there are none.
pugi::xml_node ListPasses(const OldObject& object, pugi::xml_node renderer)
{
    pugi::xml_node list;
    for (pugi::xml_node next = renderer.child("RenderPass"); !next.empty();)
    {
        pugi::xml_node item = next;
        next = next.next_sibling("RenderPass");
        object.NameNumber(item, "pass", Passes);
        object.NameNumber(item, "depthStencilState", DepthStencilStates);
        RenameField(item, "depthStencilState", "depthStencil");
        AddFields(item, {{"pass", "Default"}, {"depthStencil", "Default"}});
        item.set_name("Item");
        if (list.empty())
            list = renderer.insert_child_before("passes", item);
        list.append_move(item);
    }
    return list;
}

/// Removes a list of one pass that says no more than what the component does anyway.
void RemoveIfImplied(pugi::xml_node passes, std::string_view pass, std::initializer_list<std::string_view> states)
{
    const pugi::xml_node item = passes.first_child();
    const bool isPlain = item == passes.last_child() && item.first_child().empty() &&
                         std::distance(item.attributes_begin(), item.attributes_end()) == 2;
    const auto isState = [&](std::string_view state) { return HasValue(item, "depthStencil", state); };
    if (isPlain && HasValue(item, "pass", pass) && std::ranges::any_of(states, isState))
        passes.parent().remove_child(passes);
}

/// Steps of the original's own frame, and kinds of object, mean nothing as one of a mesh's passes.
void RetireMeaninglessPasses(const OldObject& object, pugi::xml_node passes)
{
    constexpr std::array<std::string_view, 5> Meaningless{"GaussianBlur", "ScreenQuad", "Terrain", "Particles", "UI"};
    for (pugi::xml_node next = passes.first_child(); !next.empty();)
    {
        const pugi::xml_node item = std::exchange(next, next.next_sibling());
        const std::string_view pass = item.attribute("pass").value();
        if (std::ranges::count(Meaningless, pass) == 0)
            continue;
        object.Warn(item, fmt::format("a mesh has no {} pass in Tenon, so it is left out", pass));
        QuoteInComment(item, "No such pass");
        passes.remove_child(item);
    }
}

/// Hands what is left of the renderer to the component `name`, which it becomes if the object has none.
pugi::xml_node ReplaceRenderer(pugi::xml_node renderer, const char* name)
{
    RemoveIfEqual(renderer, {{"fillMode", "Solid"}, {"cullMode", "Back"}});
    if (HasFlag(renderer, "frontCounterClockwise", false))
        renderer.remove_attribute("frontCounterClockwise");

    pugi::xml_node heir = renderer.parent().child(name);
    if (heir.empty())
    {
        renderer.set_name(name);
        return renderer;
    }
    const auto clashes = [&](pugi::xml_attribute field) { return !heir.attribute(field.name()).empty(); };
    if (std::any_of(renderer.attributes_begin(), renderer.attributes_end(), clashes))
        QuoteInComment(renderer, fmt::format("Merged into the {}", name));
    for (const pugi::xml_attribute field : renderer.attributes())
        AddFields(heir, {{field.name(), field.value()}});
    while (!renderer.first_child().empty())
        heir.append_move(renderer.first_child());
    renderer.parent().remove_child(renderer);
    return heir;
}

void MakeTerrain(pugi::xml_node renderer)
{
    RemoveIfEqual(renderer, {{"mesh", "Terrain"}});
    pugi::xml_node terrain = ReplaceRenderer(renderer, "Terrain");
    AddFields(terrain, {{"heightmap", "Terrain/terrain.raw"},
                        {"sizeX", "1024"},
                        {"sizeY", "50"},
                        {"sizeZ", "1024"},
                        {"smooth", "true"},
                        {"absoluteHeight", "true"},
                        {"blendMap", "Terrain/blend.dds"}});
    if (!terrain.child("layers").empty())
        return;
    pugi::xml_node layers = terrain.append_child("layers");
    for (const std::string_view layer : {"grass", "darkdirt", "stone", "lightdirt", "snow"})
        AddFields(layers.append_child("Item"),
                  {{"texture", fmt::format("Terrain/{}.dds", layer).c_str()}, {"tiling", "50"}});
}

void MakeUi(pugi::xml_node renderer)
{
    RemoveIfEqual(renderer, {{"mesh", "Quad"}, {"cullMode", "None"}});
    const pugi::xml_node object = renderer.parent();
    const bool isButton = object.child("UIImage").empty() && !object.child("Button").empty();
    AddFields(ReplaceRenderer(renderer, isButton ? "Button" : "UIImage"), {{"sizeX", "2"}, {"sizeY", "2"}});
}

void MakeSky(pugi::xml_node renderer)
{
    // An inside-out sphere was how the sky got drawn, not what it is.
    RemoveIfEqual(renderer, {{"mesh", "Sphere"}, {"cullMode", "None"}, {"cullMode", "Front"}});
    renderer.remove_attribute("frontCounterClockwise");
    ReplaceRenderer(renderer, "Sky");
}

} // namespace

void UpgradeRenderer(const OldObject& object)
{
    pugi::xml_node renderer = object.element.child("MeshRenderer");
    if (renderer.empty())
        return;
    object.NameNumber(renderer, "fillMode", FillModes);
    object.NameNumber(renderer, "cullMode", CullModes);
    if (HasFlag(renderer, "useEnvironmentMap", false))
        renderer.remove_attribute("useEnvironmentMap");

    const pugi::xml_node passes = ListPasses(object, renderer);
    const std::string pass = passes.first_child().attribute("pass").value();
    if (pass == "Terrain")
    {
        RemoveIfImplied(passes, pass, {"Default"});
        MakeTerrain(renderer);
    }
    else if (pass == "Particles")
    {
        RemoveIfImplied(passes, pass, {"Default", "NoDepthWrite"});
        AddFields(ReplaceRenderer(renderer, "ParticleSystem"), {{"preset", "Flare"}});
    }
    else if (pass == "UI")
    {
        RemoveIfImplied(passes, pass, {"Default", "NoDepthWrite"});
        MakeUi(renderer);
    }
    else
    {
        const bool reflects = pass == "EnvironmentMap" && HasFlag(renderer, "useEnvironmentMap", true);
        RetireMeaninglessPasses(object, passes);
        RemoveIfImplied(passes, reflects ? "EnvironmentMap" : "Default", {"Default"});
        if (object.role == "MainLight")
            AddFields(renderer, {{"castShadows", "false"}});
        if (object.role == "skyBox")
            MakeSky(renderer);
    }
}

} // namespace tenon::upgrade
