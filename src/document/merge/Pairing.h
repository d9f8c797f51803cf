#pragma once

#include "ObjectTable.h"
#include "Sides.h"

namespace tenon::merge
{

/// An object, component, list or item of one version, with what tells it from its neighbours.
struct Entry
{
    pugi::xml_node element;
    /// A hash of its name or type.
    std::uint64_t kind = 0;
    ObjectId id = ObjectId::None;
    /// Two entries with lasting ids that differ are never the same thing.
    bool hasLastingId = false;
    /// Whether two of a kind are the same thing, as two Lights of one object are, and two objects named Tree are not.
    bool isKnownByKind = false;
    /// A hash of where it is, which tells namesakes apart.
    std::uint64_t place = 0;
};

/// One thing, by its index among each side's entries; NoObject where a side lacks it.
using Row = Three<std::uint32_t>;

/// Works out which entries are the same thing: by id, and else by kind, content and neighbours.
/// The base's come first, in order, then those that ours added, then those that only theirs added.
std::vector<Row> Align(const Three<std::vector<Entry>>& entries);

/// The first with the first, and so on. Each side must have as many as the others, or none.
std::vector<Row> AlignByPosition(const Three<std::vector<Entry>>& entries);

/// For each side, the row of each of its entries.
Three<std::vector<std::uint32_t>> ListRowsBySide(std::span<const Row> rows);

} // namespace tenon::merge
