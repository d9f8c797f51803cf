#include "ObjectAttributes.h"

#include "Numbers.h"
#include "Spelling.h"
#include "XmlWalk.h"
#include "prefabs/SiblingOrder.h"

namespace tenon::detail
{
namespace
{

bool ReadFlag(pugi::xml_node element, pugi::xml_attribute attribute, LoadReport& report)
{
    bool value = false;
    if (const ParseProblem problem = ParseValue(attribute.value(), value))
        report.Error(element, fmt::format("{}: '{}' {}", attribute.name(), attribute.value(), problem));
    return value;
}

std::uint8_t ReadLayer(pugi::xml_node element, std::string_view text, const WorldState& world, LoadReport& report)
{
    // A name such as 1F can also be read as a number. Plain digits are always the index, as that is what is saved.
    const auto* found = std::ranges::find(world.layerNames, Trim(text));
    if (found != world.layerNames.end() && found->find_first_not_of("0123456789") != std::string::npos)
        return static_cast<std::uint8_t>(found - world.layerNames.begin());
    if (std::int64_t index = 0; ParseValue(text, index) == nullptr)
    {
        if (index < 0 || index >= LayerCount)
            report.Error(element, fmt::format("layer: {} is not from 0 to {}", index, LayerCount - 1));
        return static_cast<std::uint8_t>(index);
    }
    const std::string message = fmt::format("layer: project.xml names no layer '{}'{}; layer 0 is used", text,
                                            DidYouMean(text, world.layerNames));
    report.Warn(element, message);
    return 0;
}

void WarnOfUnknown(pugi::xml_node element, std::string_view name, LoadReport& report)
{
    static const std::vector<std::string> known{"id",
                                                "name",
                                                "parent",
                                                "bone",
                                                "tag",
                                                "layer",
                                                "active",
                                                "static",
                                                "checkFrustum",
                                                prefab_attribute::File,
                                                prefab_attribute::Instance,
                                                prefab_attribute::Source,
                                                prefab_attribute::Change,
                                                SiblingIndexAttribute};
    const auto message = [&]
    {
        return fmt::format("an object has no attribute '{}'{}; it is kept in the file", name,
                           name == "enabled" ? " (did you mean 'active'?)" : DidYouMean(name, known));
    };
    if (std::ranges::count(known, name) == 0)
        report.Warn(element, fmt::format("attribute {}", name), message);
    else if ((name == prefab_attribute::Source || name == prefab_attribute::Change) &&
             element.attribute(prefab_attribute::Instance).empty())
        report.Warn(element, fmt::format("`{}` has no effect without `instance`; it is kept in the file", name));
}

} // namespace

void ReadObjectAttributes(pugi::xml_node element, Node node, LoadReport& report)
{
    ObjectData& data = DataOf(node);
    DrawFlags& flags = node.GetDrawFlags();
    const auto read = [&](pugi::xml_attribute attribute, std::string_view name)
    {
        if (name == "id" || name == "parent")
            return;
        if (name == "name")
            data.name = attribute.value();
        else if (name == "bone")
            Sockets::SetBone(node, Trim(attribute.value()));
        else if (name == "tag")
            data.tag = node.GetWorld().tags.NumberOf(Trim(attribute.value()));
        else if (name == "layer")
            flags.layer = ReadLayer(element, attribute.value(), node.GetWorld(), report) & (LayerCount - 1);
        else if (name == "active")
            data.activeSelf = ReadFlag(element, attribute, report);
        else if (name == "static")
            flags.isStatic = ReadFlag(element, attribute, report);
        else if (name == "checkFrustum")
            flags.ignoresFrustum = !ReadFlag(element, attribute, report);
        else
            WarnOfUnknown(element, name, report);
    };
    ForEachAttribute(element, read);
}

void WriteObjectAttributes(pugi::xml_node element, Node node, Node baseline, bool isOverride)
{
    const auto write = [&](const char* name, auto read, std::string_view usual)
    {
        const std::string text = fmt::format("{}", std::invoke(read, node.GetObject()));
        if (baseline && text == fmt::format("{}", std::invoke(read, baseline.GetObject())))
            return;
        if (text == usual && !isOverride)
            element.remove_attribute(name);
        else
            SetAttribute(element, name, text);
    };
    if (!baseline || DataOf(baseline).name != DataOf(node).name)
        SetAttribute(element, "name", DataOf(node).name, element.attribute("id"));
    write("bone", [](const GameObject* object) { return object->GetTransform()->GetBone(); }, "");
    write("tag", &GameObject::GetTag, "Untagged");
    write("layer", &GameObject::GetLayerIndex, "0");
    write("active", &GameObject::IsActiveSelf, "true");
    write("static", &GameObject::IsStatic, "false");
    write("checkFrustum", &GameObject::GetCheckFrustum, "true");
}

void SetAttribute(pugi::xml_node element, const char* name, const std::string& value, pugi::xml_attribute anchor)
{
    pugi::xml_attribute attribute = element.attribute(name);
    if (!attribute)
        attribute = anchor ? element.insert_attribute_after(name, anchor) : element.append_attribute(name);
    attribute.set_value(value.c_str());
}

} // namespace tenon::detail
