#pragma once

#include "Revision.h"

namespace tenon::merge
{

/// One step of a conflict's record, with what it names looked up.
struct Action
{
    pugi::xml_node element;
    /// Empty if that is gone.
    pugi::xml_node target;
    /// Set only if the target is the object itself.
    std::uint32_t object = NoObject;
    /// The new parent, or the sibling to move next to.
    std::uint32_t other = NoObject;

    /// Those of an <Ours> or <Theirs> whose targets are still there. Find them all before any name is changed.
    static std::vector<Action> FindAll(const Revision& file, pugi::xml_node choice);

    /// Whether the target is a component or a list.
    bool IsOnMember() const { return object == NoObject && target.parent().type() != pugi::node_document; }
};

/// Null removes it.
void SetAttribute(pugi::xml_node element, const char* name, const char* value);

} // namespace tenon::merge
