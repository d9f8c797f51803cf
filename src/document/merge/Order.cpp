#include "Order.h"

#include "prefabs/SiblingOrder.h"

#include <algorithm>
#include <iterator>

namespace tenon::merge
{
namespace
{

constexpr std::uint32_t Nowhere = ~0U;

std::size_t CountKeys(std::span<const std::uint32_t> keys)
{
    return keys.empty() ? 0 : std::size_t{std::ranges::max(keys)} + 1;
}

template <class Keep>
Sequence Filter(std::span<const std::uint32_t> keys, const Keep& keep)
{
    Sequence kept;
    std::ranges::copy_if(keys, std::back_inserter(kept), keep);
    return kept;
}

/// Anchors are the keys that both branches have in one order. Every other key is placed by one branch, in the gap
/// between two anchors.
class OrderMerger
{
public:
    OrderMerger(const Three<Sequence>& sequences, Side preferred) : _sequences(sequences), _preferred(preferred)
    {
        _keys.resize(std::max({CountKeys(sequences.base), CountKeys(sequences.ours), CountKeys(sequences.theirs)}));
        for (const Side side : AllSides)
            for (const std::uint32_t key : sequences[side])
                _keys[key].isIn[side] = true;
    }

    MergedOrder Merge(FunctionRef<std::uint64_t(std::uint32_t)> rankOf)
    {
        AnchorUnmoved();
        AnchorAgreed();
        Three<std::size_t> next;
        while (true)
        {
            Sequence first = TakeRun(Side::Ours, next.ours);
            Sequence second = TakeRun(Side::Theirs, next.theirs);
            const auto rank = [&](const Sequence& run) { return std::pair(!_keys[run[0]].isIn.base, rankOf(run[0])); };
            if (!first.empty() && !second.empty() && rank(second) < rank(first))
                std::swap(first, second);
            std::ranges::copy(first, std::back_inserter(_result.keys));
            std::ranges::copy(second, std::back_inserter(_result.keys));
            if (next.ours == _sequences.ours.size())
                return std::move(_result);
            _result.keys.push_back(_sequences.ours[next.ours++]);
            ++next.theirs;
        }
    }

private:
    struct Key
    {
        Three<bool> isIn;
        Three<bool> hasMoved;
        /// How many anchors come before it.
        Three<std::uint32_t> gap;
        bool isAnchor = false;

        bool IsInBoth() const { return isIn.ours && isIn.theirs; }
    };

    void AnchorUnmoved()
    {
        const auto isCommon = [this](std::uint32_t key) { return _keys[key].isIn.base && _keys[key].IsInBoth(); };
        const Sequence common = Filter(_sequences.base, isCommon);
        for (const Side branch : Branches)
            for (const std::uint32_t key : FindMoved(common, _sequences[branch]))
                _result.hasMoves = _keys[key].hasMoved[branch] = true;
        for (const std::uint32_t key : common)
            _keys[key].isAnchor = !_keys[key].hasMoved.ours && !_keys[key].hasMoved.theirs;
        NumberGaps();
    }

    /// Those that both have added in, or moved to, the same place.
    void AnchorAgreed()
    {
        const auto isAgreed = [this](std::uint32_t index)
        {
            const Key& key = _keys[index];
            return !key.isAnchor && key.IsInBoth() && key.hasMoved.ours == key.hasMoved.theirs &&
                   key.gap.ours == key.gap.theirs;
        };
        const Sequence agreed = Filter(_sequences.ours, isAgreed);
        for (const std::uint32_t key : agreed)
            _keys[key].isAnchor = true;
        for (const std::uint32_t key : FindMoved(agreed, _sequences.theirs))
            _keys[key].isAnchor = false;
        _result.disputed =
            Filter(_sequences.theirs, [this](std::uint32_t key)
                   { return !_keys[key].isAnchor && _keys[key].hasMoved.ours && _keys[key].hasMoved.theirs; });
    }

    void NumberGaps()
    {
        for (const Side branch : Branches)
        {
            std::uint32_t gap = 0;
            for (const std::uint32_t key : _sequences[branch])
                _keys[key].gap[branch] = _keys[key].isAnchor ? gap++ : gap;
        }
    }

    Side PlacerOf(const Key& key) const
    {
        if (!key.IsInBoth())
            return key.isIn.ours ? Side::Ours : Side::Theirs;
        if (key.hasMoved.ours != key.hasMoved.theirs)
            return key.hasMoved.ours ? Side::Ours : Side::Theirs;
        if (key.isIn.base)
            return _preferred;
        return key.gap.ours <= key.gap.theirs ? Side::Ours : Side::Theirs;
    }

    /// What the branch places before its next anchor.
    Sequence TakeRun(Side branch, std::size_t& next) const
    {
        Sequence run;
        for (const Sequence& keys = _sequences[branch]; next < keys.size() && !_keys[keys[next]].isAnchor; ++next)
            if (PlacerOf(_keys[keys[next]]) == branch)
                run.push_back(keys[next]);
        return run;
    }

    const Three<Sequence>& _sequences;
    Side _preferred;
    std::vector<Key> _keys;
    MergedOrder _result;
};

} // namespace

Sequence FindMoved(std::span<const std::uint32_t> older, std::span<const std::uint32_t> newer)
{
    std::vector<std::uint32_t> positionOf(CountKeys(older), Nowhere);
    for (std::uint32_t i = 0; i < older.size(); ++i)
        positionOf[older[i]] = i;
    std::vector<std::uint64_t> positions;
    for (const std::uint32_t key : newer)
        if (key < positionOf.size() && positionOf[key] != Nowhere)
            positions.push_back(positionOf[key]);

    const std::vector<bool> isOut = FindOutOfOrder(positions);
    Sequence moved;
    for (std::size_t i = 0; i < positions.size(); ++i)
        if (isOut[i])
            moved.push_back(older[positions[i]]);
    return moved;
}

MergedOrder MergeOrder(const Three<Sequence>& sequences, FunctionRef<std::uint64_t(std::uint32_t)> rankOf,
                       Side preferred)
{
    if (sequences.theirs.empty() || sequences.ours == sequences.theirs)
        return {sequences.ours};
    if (sequences.ours.empty())
        return {sequences.theirs};
    return OrderMerger(sequences, preferred).Merge(rankOf);
}

} // namespace tenon::merge
