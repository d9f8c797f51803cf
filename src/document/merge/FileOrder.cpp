#include "FileOrder.h"

#include "Content.h"

#include <algorithm>

namespace tenon::merge
{
namespace
{

std::uint64_t RankObject(const Versions& versions, std::uint32_t row)
{
    const DocumentObject& object = *versions.Find(versions.Has(Side::Ours, row) ? Side::Ours : Side::Theirs, row);
    return object.idIsStored ? static_cast<std::uint64_t>(object.id)
                             : HashText(object.element.attribute("name").value()) + HashContent(object.element);
}

/// The objects that end up with one parent, numbered from 0 as the file would have them.
struct Family
{
    /// Where they stand in the file.
    std::vector<std::size_t> places;
    Sequence rows;
    /// Each version lists only those to which it gives this parent.
    Three<Sequence> sequences;
};

FileOrder::Dispute DescribeDispute(const Family& family, const MergedOrder& order)
{
    std::vector<std::uint32_t> previous(family.rows.size(), NoObject);
    for (std::size_t i = 1; i < family.sequences.theirs.size(); ++i)
        previous[family.sequences.theirs[i]] = family.sequences.theirs[i - 1];
    FileOrder::Dispute dispute;
    for (const std::uint32_t key : order.disputed)
    {
        const bool isFirst = previous[key] == NoObject;
        dispute.moves.push_back({family.rows[key], family.rows[isFirst ? order.keys[0] : previous[key]], isFirst});
    }
    return dispute;
}

/// A move of a whole tree looks like many in the file, so siblings are ordered by themselves, in the places they have.
void OrderSiblings(const Versions& versions, const Removals& removals, const Parents& parents, FileOrder& file)
{
    std::map<std::uint32_t, Family> families;
    std::vector<std::uint32_t> keys(versions.GetRowCount());
    for (std::size_t place = 0; place < file.rows.size(); ++place)
    {
        const std::uint32_t row = file.rows[place];
        Family& family = families[parents.GetAbove(row)];
        keys[row] = static_cast<std::uint32_t>(family.rows.size());
        family.rows.push_back(row);
        family.places.push_back(place);
    }
    for (const Side side : AllSides)
        for (const std::uint32_t row : versions.GetRowsOf(side))
            if (removals.IsKept(row) && parents.GetIn(side, row) == parents.Get(row))
                families[parents.GetAbove(row)].sequences[side].push_back(keys[row]);

    for (const auto& entry : families)
    {
        const Family& family = entry.second;
        const MergedOrder order =
            MergeOrder(family.sequences, [&](std::uint32_t key) { return RankObject(versions, family.rows[key]); });
        for (std::size_t i = 0; i < family.places.size(); ++i)
            file.rows[family.places[i]] = family.rows[order.keys.at(i)];
        if (!order.disputed.empty())
            file.disputes.push_back(DescribeDispute(family, order));
    }
}

} // namespace

FileOrder FileOrder::Merge(const Versions& versions, const Removals& removals, const Parents& parents)
{
    Three<Sequence> sequences;
    for (const Side side : AllSides)
        std::ranges::copy_if(versions.GetRowsOf(side), std::back_inserter(sequences[side]),
                             [&](std::uint32_t row) { return removals.IsKept(row); });
    MergedOrder order = MergeOrder(sequences, [&](std::uint32_t row) { return RankObject(versions, row); });
    FileOrder file{std::move(order.keys), {}};
    if (order.hasMoves)
        OrderSiblings(versions, removals, parents, file);
    return file;
}

} // namespace tenon::merge
