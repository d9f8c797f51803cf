#include "ComponentOverrides.h"

#include "PrefabChange.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon
{
namespace
{

std::string SuggestType(pugi::xml_node typed, const std::vector<Expansion::Layers>& components)
{
    std::vector<std::string> types;
    for (const Expansion::Layers& layers : components)
        types.emplace_back(ComponentTypeName(layers.front().element));
    std::erase(types, ComponentTypeName(typed));
    return DidYouMean(ComponentTypeName(typed), types);
}

} // namespace

void OverrideComponents(std::vector<Expansion::Layers>& components, pugi::xml_node object, std::string_view objectName,
                        FunctionRef<void(pugi::xml_node, std::string)> warn)
{
    for (const pugi::xml_node element : object.children())
    {
        if (element.type() != pugi::node_element)
            continue;
        const auto isMeant = [&](const Expansion::Layers& layers)
        {
            const pugi::xml_node base = layers.front().element;
            return layers.back().element.parent() != object && ComponentTypeName(base) == ComponentTypeName(element) &&
                   (element.attribute("id").empty() || StoredIdOf(base) == StoredIdOf(element));
        };
        const std::string_view change = PrefabChangeOf(element);
        const bool isTransform = IsElement(element, "Transform");
        const bool isAdded = !isTransform && change == "add";
        const auto meant = isAdded ? components.end() : std::ranges::find_if(components, isMeant);
        if (isAdded || (isTransform && meant == components.end()))
            components.push_back({{element, Expansion::OwnScope}});
        else if (!change.empty() && (change != "remove" || isTransform))
            warn(element,
                 fmt::format(R"('{}': {}="{}" means nothing on this {}, which is kept in the file but not used)",
                             objectName, prefab_attribute::Change, change, ComponentTypeName(element)));
        else if (meant != components.end())
            meant->push_back({element, Expansion::OwnScope});
        else
            warn(element,
                 fmt::format(R"('{}' has no {} in its prefab{}, so this is kept in the file but has no effect{})",
                             objectName, ComponentTypeName(element), SuggestType(element, components),
                             change.empty() ? R"(; to add one, write on-prefab="add")" : ""));
    }
    const auto isRemoved = [](const Expansion::Layers& layers)
    { return layers.size() > 1 && PrefabChangeOf(layers.back().element) == "remove"; };
    std::erase_if(components, isRemoved);
}

} // namespace tenon
