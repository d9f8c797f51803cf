#include "OldObject.h"

#include "Numbers.h"
#include "SceneXml.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace tenon::upgrade
{
namespace
{

void KeepFirstOfEachBuiltIn(const OldObject& object)
{
    for (const char* name : {"Transform", "Camera", "Light", "MeshRenderer", "BoxCollider", "SphereCollider",
                             "Animator", "ParticleSystem", "UIImage", "Button"})
    {
        for (pugi::xml_node next = object.element.child(name).next_sibling(name); !next.empty();)
        {
            const pugi::xml_node repeat = next;
            next = next.next_sibling(name);
            object.SetAside(repeat, "only the first counts");
        }
    }
    if (const pugi::xml_node sphere = object.element.child("SphereCollider");
        !sphere.empty() && !object.element.child("BoxCollider").empty())
        object.SetAside(sphere, "the object has a BoxCollider");
}

void UpgradeCamera(const OldObject& object, pugi::xml_node camera)
{
    static constexpr std::array Projections{"Perspective", "Orthographic"};
    object.NameNumber(camera, "projectionType", Projections);
    RenameField(camera, "projectionType", "projection");
    const bool isOrthographic = camera.attribute("projection").value() == std::string_view("Orthographic");
    // One unit was one pixel, in a view 624 pixels high.
    AddFields(camera, {{"projection", "Perspective"},
                       {"fieldOfView", "45"},
                       {"orthographicSize", "312"},
                       {"nearClip", isOrthographic ? "1" : "0.1"},
                       {"farClip", isOrthographic ? "100" : "1000"}});
    if (object.role == "UICamera" || object.role == "EditorCamera")
        AddFields(camera, {{"enabled", "false"}});
}

void UpgradeLight(const OldObject& object, pugi::xml_node light)
{
    std::vector<pugi::xml_attribute> unused;
    for (const std::string_view term : {"ambient", "diffuse", "specular", "emissive"})
        for (const char channel : {'R', 'G', 'B', 'A'})
            unused.push_back(light.attribute(fmt::format("{}{}", term, channel).c_str()));
    const auto saysNothing = [](pugi::xml_attribute field)
    {
        float value = 0;
        return field.empty() || (ParseValue(field.value(), value) == nullptr && value == 1);
    };
    if (std::ranges::all_of(unused, saysNothing))
        for (const pugi::xml_attribute field : unused)
            light.remove_attribute(field);

    AddFields(light, {{"colorR", "1"}, {"colorG", "1"}, {"colorB", "1"}, {"colorA", "1"}, {"intensity", "1"}});
    if (object.role == "MainLight")
        AddFields(light, {{"directionX", "-0.7254"}, {"directionY", "-0.5462"}, {"directionZ", "-0.4188"}});
    else
        AddFields(light, {{"enabled", "false"}});
}

/// Turns <Size x="1"/> into sizeX="1". What is not understood, or is also given as an attribute, stays where it is.
void AbsorbVector(pugi::xml_node owner, const char* childName, std::string_view field)
{
    pugi::xml_node child = owner.child(childName);
    for (const auto& [axis, suffix] : {std::pair{"x", 'X'}, {"y", 'Y'}, {"z", 'Z'}})
    {
        const std::string name = fmt::format("{}{}", field, suffix);
        if (const pugi::xml_attribute value = child.attribute(axis);
            !value.empty() && owner.attribute(name.c_str()).empty())
        {
            AddFields(owner, {{name.c_str(), value.value()}});
            child.remove_attribute(value);
        }
    }
    if (child.first_attribute().empty() && child.first_child().empty())
        owner.remove_child(child);
}

void UpgradeBoxCollider(pugi::xml_node box)
{
    RenameField(box, "scaleX", "sizeX");
    RenameField(box, "scaleY", "sizeY");
    RenameField(box, "scaleZ", "sizeZ");
    AbsorbVector(box, "Size", "size");
    AbsorbVector(box, "Center", "center");
}

void UpgradeParticleSystem(const OldObject& object, pugi::xml_node particles)
{
    static constexpr std::array Presets{"Flare", "Bomb"};
    constexpr float RealTimeSpeed = 7;

    object.NameNumber(particles, "type", Presets);
    RenameField(particles, "type", "preset");
    AddFields(particles, {{"preset", "Flare"}});
    if (const pugi::xml_attribute text = particles.attribute("speed"); !text.empty())
    {
        float speed = 0;
        if (const ParseProblem problem = ParseValue(text.value(), speed))
            object.Refuse(particles, fmt::format("ParticleSystem.speed \"{}\" {}", text.value(), problem));
        AddFields(particles, {{"simulationSpeed", FormatReal(speed / RealTimeSpeed).c_str()}});
        particles.remove_attribute(text);
    }
    if (const pugi::xml_attribute text = particles.attribute("endParticle"); !text.empty())
    {
        bool hasEnded = false;
        if (const ParseProblem problem = ParseValue(text.value(), hasEnded))
            object.Refuse(particles, fmt::format("ParticleSystem.endParticle \"{}\" {}", text.value(), problem));
        AddFields(particles, {{"playOnAwake", hasEnded ? "false" : "true"}});
        particles.remove_attribute(text);
    }
}

/// The Transform places a UI element; these attributes only echoed it, and were often stale.
void RemovePlacement(pugi::xml_node element)
{
    // In the earliest files they echo nothing, and are the only record of where the element was meant to be.
    if (element.attribute("rectLeft").empty() && !element.attribute("posX").empty())
        QuoteInComment(element, "Ignored, because the Transform places it");
    RemoveFields(element, {"posX", "posY", "sizeX", "sizeY", "scaleX", "scaleY", "rectLeft", "rectTop", "rectRight",
                           "rectBottom"});
}

void UpgradeClick(const OldObject& object, pugi::xml_node button)
{
    MethodKey key = SplitMethodKey(button.attribute("onClickedFunctionKey").value());
    button.remove_attribute("onClickedFunctionKey");
    if (key.method.empty())
        return;
    if (key.script.empty())
        key.script = ComponentTypeName(object.element.child("Script"));
    AddFields(button, {{"onClick.target", object.element.attribute("id").value()},
                       {"onClick.script", key.script.c_str()},
                       {"onClick.method", key.method.c_str()}});
}

} // namespace

void UpgradeComponents(const OldObject& object)
{
    KeepFirstOfEachBuiltIn(object);
    if (object.role == "MainCamera")
        AddFields(object.element, {{"tag", "MainCamera"}});
    for (const pugi::xml_node script : object.element.children("Script"))
    {
        pugi::xml_attribute type = script.attribute("type");
        type.set_value(std::string(WithoutClassKeyword(type.value())).c_str());
    }

    for (const pugi::xml_node component : object.element.children())
    {
        if (IsElement(component, "Camera"))
            UpgradeCamera(object, component);
        else if (IsElement(component, "Light"))
            UpgradeLight(object, component);
        else if (IsElement(component, "BoxCollider"))
            UpgradeBoxCollider(component);
        else if (IsElement(component, "Animator"))
            UpgradeAnimator(object, component);
        else if (IsElement(component, "ParticleSystem"))
            UpgradeParticleSystem(object, component);
        else if (IsElement(component, "UIImage") || IsElement(component, "Button"))
        {
            RemovePlacement(component);
            // The Transform's scale is the half size in pixels.
            AddFields(component, {{"sizeX", "2"}, {"sizeY", "2"}});
        }
    }
    UpgradeClick(object, object.element.child("Button"));
}

} // namespace tenon::upgrade
