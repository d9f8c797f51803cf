#pragma once

#include "HierarchyCheck.h"
#include "XmlFile.h"

namespace tenon
{

inline constexpr std::size_t MaxObjectCount = 2'000'000;

/// What becomes of an object that a version 1 file gives no id.
enum class MissingIds : std::uint8_t
{
    /// Derived from its name and position, the same on every load: for running and dumping. The XML is left alone.
    Repeatable,
    /// For whatever will be saved. The XML gets the ids, also for repeated scripts, and every `parent` becomes an id.
    Random
};

/// Finds the objects of a version 1 file, links them to their parents, and checks ids and the hierarchy.
/// The table is of use only if no error was noted.
ObjectTable ReadObjects(const XmlFile& file, MissingIds missingIds, Diagnostics& diagnostics);

} // namespace tenon
