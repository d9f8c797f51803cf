#include "SceneXml.h"

#include "ConflictMarkers.h"
#include "Ids.h"
#include "Spelling.h"
#include "prefabs/PrefabChange.h"

#include <fmt/core.h>

#include <fstream>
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
    constexpr std::size_t LongestPrologue = std::size_t{1} << 20U;
    std::string head(LongestPrologue, '\0');
    std::ifstream stream(file, std::ios::binary);
    head.resize(static_cast<std::size_t>(stream.read(head.data(), std::ssize(head)).gcount()));
    if (const std::size_t marker = head.find(ConflictStart); marker != std::string::npos)
        head.erase(marker, ConflictStart.size());
    pugi::xml_document xml;
    xml.load_buffer_inplace(head.data(), head.size(), pugi::parse_minimal);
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
        counts[ComponentTypeName(script)] += PrefabChangeOf(script) != "remove" ? 1U : 0U;
    const bool isInherited = object.attribute(prefab_attribute::File) || object.attribute(prefab_attribute::Instance);
    const auto isItsOwn = [&](pugi::xml_node script) { return !isInherited || PrefabChangeOf(script) == "add"; };
    for (pugi::xml_node script : object.children("Script"))
        if (counts[ComponentTypeName(script)] > 1 && script.attribute("id").empty() && isItsOwn(script))
            script.insert_attribute_after("id", script.attribute("type")).set_value(ToString(makeId()).c_str());
}

} // namespace tenon
