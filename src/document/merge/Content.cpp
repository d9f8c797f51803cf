#include "Content.h"

#include "Conflicts.h"
#include "Ids.h"
#include "SceneXml.h"
#include "XmlWalk.h"

#include <algorithm>

namespace tenon::merge
{
namespace
{

std::uint64_t HashAttribute(pugi::xml_attribute attribute)
{
    return MixBits(MixBits(HashText(attribute.name())) + HashText(attribute.value()));
}

std::uint64_t HashElement(pugi::xml_node element, bool isOutermost)
{
    std::uint64_t hash = HashText(element.name());
    const auto add = [&](pugi::xml_attribute attribute, std::string_view name)
    {
        if (!isOutermost || (name != "id" && name != "name" && name != "parent"))
            hash += HashAttribute(attribute);
    };
    ForEachAttribute(element, add);
    for (const pugi::xml_node child : element.children())
        if (child.type() != pugi::node_comment)
            hash = MixBits(hash) + HashElement(child, false) + HashText(child.value());
    return hash;
}

void AddFeatures(pugi::xml_node element, std::uint64_t path, std::vector<std::uint64_t>& features)
{
    path = MixBits(path + HashText(ComponentTypeName(element)));
    features.push_back(path);
    for (const pugi::xml_attribute attribute : element.attributes())
        features.push_back(path + HashAttribute(attribute));
    for (const pugi::xml_node child : element.children())
        AddFeatures(child, path, features);
}

} // namespace

bool AreIdentical(pugi::xml_node a, pugi::xml_node b)
{
    if (a.type() != b.type() || !IsSameName(a.name(), b.name()) || !IsSameName(a.value(), b.value()))
        return false;
    pugi::xml_attribute other = b.first_attribute();
    for (pugi::xml_attribute one = a.first_attribute(); !one.empty(); one = one.next_attribute())
    {
        if (!IsSameName(one.name(), other.name()) || !IsSameName(one.value(), other.value()))
            return false;
        other = other.next_attribute();
    }
    pugi::xml_node twin = b.first_child();
    for (pugi::xml_node child = a.first_child(); !child.empty(); child = child.next_sibling())
    {
        if (!AreIdentical(child, twin))
            return false;
        twin = twin.next_sibling();
    }
    return other.empty() && twin.empty();
}

std::uint64_t HashContent(pugi::xml_node element)
{
    return HashElement(element, true);
}

std::vector<std::uint64_t> ListFeatures(pugi::xml_node element)
{
    std::vector<std::uint64_t> features;
    AddFeatures(element, 0, features);
    std::ranges::sort(features);
    return features;
}

std::vector<pugi::xml_node> GetLead(pugi::xml_node parent, pugi::xml_node next)
{
    std::vector<pugi::xml_node> lead;
    for (pugi::xml_node node = next.empty() ? parent.last_child() : next.previous_sibling();
         !node.empty() && !IsMember(node); node = node.previous_sibling())
        if (!IsElement(node, ConflictElement))
            lead.push_back(node);
    std::ranges::reverse(lead);
    return lead;
}

std::size_t CountEarlierOfItsType(pugi::xml_node member)
{
    std::size_t count = 0;
    for (pugi::xml_node other = member.previous_sibling(); !other.empty(); other = other.previous_sibling())
        count += ComponentTypeName(other) == ComponentTypeName(member) ? 1U : 0U;
    return count;
}

bool IsMember(pugi::xml_node node)
{
    if (node.type() != pugi::node_element)
        return false;
    const pugi::xml_node parent = node.parent();
    if (parent.parent().type() != pugi::node_document)
        return true;
    return IsElement(parent, "Scene") || IsElement(parent, "Prefab") ? IsElement(node, "GameObject")
                                                                     : !IsElement(node, ConflictElement);
}

} // namespace tenon::merge
