#pragma once

#include "Identities.h"

namespace tenon::merge
{

/// Adds the records of conflicts to the result, each after its object.
class ConflictWriter
{
public:
    /// The elements that hold each branch's actions.
    using Choices = Three<pugi::xml_node>;

    ConflictWriter(pugi::xml_node root, Identities& identities) : _root(root), _identities(identities) {}

    /// `row` is NoObject for the root. `deeds` says what each branch did, in words that follow "ours".
    Choices Add(std::uint32_t row, const std::string& subject, const Three<std::string>& deeds);

    /// Copies the records that the versions have from earlier merges, but for those that a branch has resolved, and
    /// those whose object is gone.
    void CarryOver(const Versions& versions);

    /// Adds an action on the root, an object, or one of its components in the result.
    pugi::xml_node AddAction(pugi::xml_node choice, const char* verb, std::uint32_t row, pugi::xml_node component = {});

    /// Makes `choice`, which removes the target of a reference, take the reference back too.
    void AddUnlink(pugi::xml_node choice, Identities::Reference reference);

private:
    pugi::xml_node Insert(std::uint32_t row);
    /// Of a copy of something that `side` holds.
    void AddReferences(const Versions& versions, Side side, pugi::xml_node element);

    pugi::xml_node _root;
    Identities& _identities;
    std::unordered_map<std::uint32_t, pugi::xml_node> _lastRecords;
};

} // namespace tenon::merge
