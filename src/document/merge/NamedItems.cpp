#include "NamedItems.h"

#include "SceneXml.h"

#include <map>

namespace tenon::merge
{
namespace
{

struct Name
{
    bool isGiven = false;
    std::size_t uses = 0;
};

using Names = std::map<std::string_view, Name>;

void Count(pugi::xml_node element, Names& names)
{
    for (const pugi::xml_attribute attribute : element.attributes())
    {
        Name& name = names[attribute.value()];
        if (IsElement(element, "Item") && std::string_view(attribute.name()) == "name")
            name.isGiven = true;
        else
            ++name.uses;
    }
    for (const pugi::xml_node child : element.children())
        Count(child, names);
}

} // namespace

std::string_view FindLostName(const Three<pugi::xml_node>& component, Side user)
{
    if (component.base.find_node([](pugi::xml_node node) { return !node.attribute("name").empty(); }).empty())
        return {};
    Three<Names> names;
    for (const Side side : AllSides)
        Count(component[side], names[side]);
    for (const auto& [text, old] : names.base)
        if (const Name& now = names[user][text];
            !text.empty() && old.isGiven && now.isGiven && now.uses > old.uses && !names[Other(user)][text].isGiven)
            return text;
    return {};
}

} // namespace tenon::merge
