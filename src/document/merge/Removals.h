#pragma once

#include "Versions.h"

#include <set>

namespace tenon::merge
{

/// A tree of objects that one branch has removed and the other still needs.
struct DisputedRemoval
{
    Side remover = Side::Ours;
    /// Rows, in the other branch's order.
    std::vector<std::uint32_t> objects{};
    /// What the other branch did, as a clause.
    std::string objection{};
    /// Whether it is the removal of a prefab's object, by its override.
    bool isFromPrefab = false;
};

/// Decides which objects are in the result. Nothing that is disputed is left out.
class Removals
{
public:
    explicit Removals(const Versions& versions);

    bool IsKept(std::uint32_t row) const { return _isKept[row]; }
    /// Whether the row is an override whose on-prefab="remove" is disputed.
    bool IsSpared(std::uint32_t row) const { return _spared.contains(row); }
    std::span<const DisputedRemoval> GetDisputed() const { return _disputed; }
    /// The row of an object that has come to refer to this component of a branch; NoObject if none has.
    std::uint32_t FindClaimant(pugi::xml_node component) const;

private:
    class Search;

    std::vector<bool> _isKept;
    std::set<std::uint32_t> _spared;
    std::vector<DisputedRemoval> _disputed;
    std::map<pugi::xml_node, std::uint32_t> _claimants;
};

} // namespace tenon::merge
