#pragma once

#include "Removals.h"

namespace tenon::merge
{

/// Decides each kept object's parent. Taking either branch's side in every dispute gives a tree.
class Parents
{
public:
    /// In place of a row: an override with parent="", which makes a root of what its prefab gives a parent.
    static constexpr std::uint32_t Detached = NoObject - 1;

    struct Dispute
    {
        std::vector<std::uint32_t> objects;
        /// If not, the first is one that both branches have moved, and any others follow from that.
        bool isCycle = false;
    };

    Parents(const Versions& versions, const Removals& removals);

    /// A row, NoObject or Detached, if `winner` wins every dispute.
    std::uint32_t Get(std::uint32_t row, Side winner = Side::Ours) const { return _chosen[row][winner]; }
    /// The parent, or for an override with none its instance: a row or NoObject.
    std::uint32_t GetAbove(std::uint32_t row, Side winner = Side::Ours) const;
    /// As one version has it, going up past what is not kept.
    std::uint32_t GetIn(Side side, std::uint32_t row) const;

    std::span<const Dispute> GetDisputes() const { return _disputes; }

private:
    std::uint32_t Read(Side side, std::uint32_t row) const;
    /// Where a branch has no override, the prefab gives the parent.
    bool HasParentIn(Side branch, std::uint32_t row) const;
    /// As GetAbove, but by way of what the prefab has between an override and its instance.
    std::uint32_t GetAboveInScene(std::uint32_t row, Side winner) const;
    void Choose(std::uint32_t row);
    void AddToDispute(std::uint32_t row, std::size_t dispute);
    bool BreakCycle(std::span<const std::uint32_t> members);
    /// A prefab has one root, so the loser's goes under the winner's.
    void JoinRoots(Side winner);

    const Versions& _versions;
    const Removals& _removals;
    std::vector<Three<std::uint32_t>> _chosen;
    std::vector<Dispute> _disputes;
    std::unordered_map<std::uint32_t, std::size_t> _disputeOfRow;
};

} // namespace tenon::merge
