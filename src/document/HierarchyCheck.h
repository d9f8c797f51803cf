#pragma once

#include "ObjectTable.h"

#include <tenon/core/FunctionRef.h>

namespace tenon
{

/// A root is at depth 1.
inline constexpr std::uint32_t MaxHierarchyDepth = 10'000;

/// Refuses cycles of parents, and objects that are too deep, in linear time.
void CheckHierarchy(std::span<const DocumentObject> objects, FunctionRef<void(pugi::xml_node, std::string)> refuse);

} // namespace tenon
