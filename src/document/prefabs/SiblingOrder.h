#pragma once

#include "Document.h"

namespace tenon
{

/// Places an object among its siblings where the order of the file's elements cannot: among those from a prefab.
inline constexpr const char* SiblingIndexAttribute = "siblingIndex";

struct SiblingPlace
{
    std::uint32_t object = 0;
    /// Past the end means last.
    std::uint64_t index = 0;
};

/// All the objects, in an order that gives these their places. Their siblings fill the rest, in the order they had.
std::vector<std::uint32_t> OrderSiblings(std::span<const DocumentObject> objects, std::span<const SiblingPlace> wanted);

/// Given the place that each sibling would have without the attribute, marks the fewest that need it.
std::vector<bool> FindOutOfOrder(std::span<const std::uint64_t> places);

} // namespace tenon
