#include "SceneXml.h"

#include "Ids.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <map>

namespace tenon
{

bool IsElement(pugi::xml_node node, std::string_view name)
{
    return node.name() == name && node.type() == pugi::node_element;
}

std::string_view ComponentTypeName(pugi::xml_node component)
{
    const std::string_view name = component.name();
    return name == "Script" ? Trim(component.attribute("type").value()) : name;
}

std::string PeekRootName(const std::filesystem::path& file)
{
    pugi::xml_document xml;
    xml.load_file(file.c_str(), pugi::parse_minimal);
    return xml.document_element().name();
}

ObjectId StoredIdOf(pugi::xml_node element)
{
    return ParseId(Trim(element.attribute("id").value())).value_or(ObjectId::None);
}

std::string DescribeObject(pugi::xml_node object)
{
    if (const std::string_view name = object.attribute("name").value(); !name.empty())
        return fmt::format("'{}'", name);
    const ObjectId id = StoredIdOf(object);
    return id != ObjectId::None ? "object " + ToString(id) : "an unnamed object";
}

void IdentifyRepeatedScripts(pugi::xml_node object, const std::function<ObjectId()>& makeId)
{
    if (object.child("Script").next_sibling("Script").empty())
        return;
    std::map<std::string_view, std::size_t> counts;
    for (const pugi::xml_node script : object.children("Script"))
        counts[ComponentTypeName(script)] +=
            Trim(script.attribute(prefab_attribute::Change).value()) != "remove" ? 1U : 0U;
    const bool isInherited = object.attribute(prefab_attribute::File) || object.attribute(prefab_attribute::Instance);
    const auto isItsOwn = [&](pugi::xml_node script)
    { return !isInherited || Trim(script.attribute(prefab_attribute::Change).value()) == "add"; };
    for (pugi::xml_node script : object.children("Script"))
        if (counts[ComponentTypeName(script)] > 1 && script.attribute("id").empty() && isItsOwn(script))
            script.insert_attribute_after("id", script.attribute("type")).set_value(ToString(makeId()).c_str());
}

} // namespace tenon
