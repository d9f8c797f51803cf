#include "UnsettledBase.h"

#include "Actions.h"
#include "Conflicts.h"
#include "XmlWriter.h"

#include <algorithm>
#include <set>

namespace tenon::merge
{
namespace
{

constexpr const char* Unknown = "(in conflict)";

std::optional<Revision> Parse(const pugi::xml_node root)
{
    Diagnostics ignored;
    std::string text;
    for (const pugi::xml_node node : root.parent().children())
        text.append(WriteXmlNode(node)) += '\n';
    return Revision::Parse(std::make_shared<const std::string>(std::move(text)), "the base", ignored);
}

void Blur(const Action& action, const std::string& unknownParent)
{
    const char* field = action.element.attribute("field").value();
    if (IsElement(action.element, "Set") && *field != '\0')
    {
        const bool isParent = action.object != NoObject && std::string_view(field) == "parent";
        SetAttribute(action.target, field, isParent ? unknownParent.c_str() : Unknown);
    }
    else if (IsElement(action.element, "Remove"))
        SetAttribute(action.target, "removal", Unknown);
    // As if each branch had replaced it.
    else if (IsElement(action.element, "Put") && action.IsOnMember())
        pugi::xml_node(action.target).append_child(pugi::node_cdata).set_value(Unknown);
}

} // namespace

std::optional<Revision> BlurResolvedConflicts(const Revision& base, const Revision& ours, const Revision& theirs)
{
    if (base.GetRoot().child(ConflictElement).empty())
        return std::nullopt;
    const std::optional<Revision> copy = Parse(base.GetRoot());
    if (!copy)
        return std::nullopt;
    std::set<std::string> open;
    for (const Revision* branch : {&ours, &theirs})
        for (const pugi::xml_node conflict : branch->GetRoot().children(ConflictElement))
            open.insert(DescribeConflict(conflict));

    std::vector<Action> actions;
    for (const pugi::xml_node conflict : copy->GetRoot().children(ConflictElement))
        if (!open.contains(DescribeConflict(conflict)))
            for (const pugi::xml_node choice : conflict.children())
                std::ranges::copy(Action::FindAll(*copy, choice), std::back_inserter(actions));
    const std::string unknownParent = ToString(DeriveId(HashText(Unknown), 0));
    for (const Action& action : actions)
        Blur(action, unknownParent);
    if (copy->GetScene() != nullptr)
        copy->GetRoot().append_child("GameObject").append_attribute("id") = unknownParent.c_str();
    return Parse(copy->GetRoot());
}

} // namespace tenon::merge
