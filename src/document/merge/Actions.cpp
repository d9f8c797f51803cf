#include "Actions.h"

#include "Content.h"

namespace tenon::merge
{
namespace
{

/// By id, or else by type after `skip` others of that type.
pugi::xml_node FindMember(pugi::xml_node parent, std::string_view idOrType, std::size_t skip)
{
    const std::optional<ObjectId> id = ParseId(idOrType);
    for (const pugi::xml_node member : parent.children())
        if (IsMember(member) && (id ? StoredIdOf(member) == id : ComponentTypeName(member) == idOrType && skip-- == 0))
            return member;
    return {};
}

Action Locate(const Revision& file, pugi::xml_node element)
{
    Action action{element, {}, file.TryResolve(element.attribute("object").value()).object};
    if (action.object != NoObject)
        action.target = file.GetObjects()[action.object].element;
    else if (element.attribute("object").empty())
        action.target = file.GetRoot();
    for (const auto& [name, skip] : {std::pair("component", "skip"), std::pair("list", "skipLists")})
        if (const pugi::xml_attribute member = element.attribute(name))
        {
            action.target = FindMember(action.target, member.value(), element.attribute(skip).as_uint());
            action.object = NoObject;
        }
    for (const char* name : {"value", "after", "before"})
        if (const pugi::xml_attribute other = element.attribute(name))
            action.other = file.TryResolve(other.value()).object;
    return action;
}

} // namespace

std::vector<Action> Action::FindAll(const Revision& file, pugi::xml_node choice)
{
    std::vector<Action> actions;
    for (const pugi::xml_node element : choice.children())
        if (const Action action = Locate(file, element); !action.target.empty())
            actions.push_back(action);
    return actions;
}

void SetAttribute(pugi::xml_node element, const char* name, const char* value)
{
    if (value == nullptr)
        element.remove_attribute(name);
    else if (pugi::xml_attribute present = element.attribute(name))
        present.set_value(value);
    else
        element.append_attribute(name).set_value(value);
}

} // namespace tenon::merge
