#pragma once

#include "Attributes.h"
#include "ConflictWriter.h"
#include "Parents.h"

#include <variant>

namespace tenon::merge
{

/// Merges what is inside one object, or a file's root. A conflict is over one attribute of it or of a component, or
/// over a whole component or list.
class ElementMerger
{
public:
    ElementMerger(const Versions& versions, const Removals& removals, const Parents& parents, Identities& identities,
                  ConflictWriter& conflicts)
        : _versions(versions), _removals(removals), _parents(parents), _identities(identities), _conflicts(conflicts)
    {
    }

    /// `out` is new. For a scene's root, only the attributes are merged.
    void MergeRoot(pugi::xml_node out);
    void MergeObject(std::uint32_t row, pugi::xml_node out);

    /// Adds `attribute`, with the parent as a branch would spell it. NoObject adds none.
    void WriteParent(pugi::xml_node out, const char* attribute, std::uint32_t row, std::uint32_t parent);

    /// For each disputed removal of a component: the keeper's version of it, and the remover's choice.
    const std::map<pugi::xml_node, pugi::xml_node>& GetComponentRemovals() const { return _componentRemovals; }

private:
    using Elements = Three<pugi::xml_node>;

    /// The first conflict inside a list, where none can be recorded.
    struct Clash
    {
        std::string path;
        Three<std::string> deeds;
        std::size_t count = 0;
    };

    void MergeElement(pugi::xml_node out, const Scope& scope, const Elements& elements);

    // ElementAttributes.cpp
    void MergeAttributes(pugi::xml_node out, const Scope& scope, const Elements& elements);
    /// For those that are no plain field; false for any other.
    bool MergeSpecial(pugi::xml_node out, const Scope& scope, const Elements& elements, const AttributeRow& row);
    /// The parts of an event make sense only together.
    bool IsInDisputedEvent(const Scope& scope, const Elements& elements, const AttributeRow& row) const;
    /// Nothing for a conflict.
    std::optional<Side> ChooseValue(const Scope& scope, const AttributeRow& row) const;
    void WriteValue(pugi::xml_node out, const Scope& scope, const AttributeRow& row, Side side);
    void DisputeValue(pugi::xml_node out, const Scope& scope, const AttributeRow& row);

    // ElementMembers.cpp
    void MergeMembers(pugi::xml_node out, const Scope& scope, const Elements& elements);
    void MergeMember(pugi::xml_node out, const Scope& scope, const Elements& member);
    /// Nothing if a component or item that all versions have can be merged field by field.
    std::optional<Three<std::string>> FindEntanglement(const Scope& scope, const Elements& member) const;
    void MergeOneSided(pugi::xml_node out, const Scope& scope, const Elements& member);
    void MergeReplaced(pugi::xml_node out, const Scope& scope, const Elements& member);
    void MergeList(pugi::xml_node out, const Scope& scope, const Elements& list);
    void DisputeMember(pugi::xml_node out, const Scope& scope, const Elements& member, const Three<std::string>& deeds);
    /// Appends the merge of `parts`, after the merged lead of `member`.
    pugi::xml_node WriteMember(pugi::xml_node out, const Scope& scope, const Elements& member, const Elements& parts);
    /// Adds an action that puts the merge of `parts` in place of `live`.
    void AddPut(pugi::xml_node choice, const Scope& scope, pugi::xml_node live, const Elements& parts);
    pugi::xml_node AddActionOn(pugi::xml_node choice, const char* verb, const Scope& scope, pugi::xml_node live);
    std::string DescribeEdits(const Scope& scope, const Elements& member, Side older, Side newer) const;

    /// Of an element of the result, within its object or file.
    std::string PathOf(pugi::xml_node element) const;
    ConflictWriter::Choices AddConflict(const std::string& path, const Three<std::string>& deeds);
    /// Over an attribute of `out`, a member of it in some version, or with an empty node all of it.
    void NoteClash(pugi::xml_node out, std::variant<std::string_view, pugi::xml_node> part,
                   const Three<std::string>& deeds);

    const Versions& _versions;
    const Removals& _removals;
    const Parents& _parents;
    Identities& _identities;
    ConflictWriter& _conflicts;
    std::map<pugi::xml_node, pugi::xml_node> _componentRemovals;

    /// What is being written: the object or NoObject, its element or the root, and the component if any.
    std::uint32_t _row = NoObject;
    pugi::xml_node _top;
    pugi::xml_node _component;
    /// Whether it is theirs' version of something, in a conflict's record.
    bool _isInRecord = false;
    Clash _clash;
};

} // namespace tenon::merge
