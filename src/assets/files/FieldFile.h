#pragma once

#include "AssetCheck.h"
#include "XmlFile.h"

#include <tenon/reflect/Description.h>

namespace tenon::detail
{

/// A kind of XML file whose root element holds one reflected struct, spelt as a component is in a scene.
struct FieldFile
{
    std::string_view rootName;
    std::int64_t version = 1;
    const TypeDescription& (*describe)() = nullptr;

    /// Notes every problem, and returns false if one was an error. `checkAsset` may be empty.
    bool Read(const XmlFile& file, void* fields, const AssetCheck& checkAsset, Diagnostics& diagnostics) const;

    /// For a loader: logs the warnings, or throws an Error that gives the first error and its line.
    void Load(const std::filesystem::path& path, void* fields, const AssetCheck& checkAsset) const;
};

} // namespace tenon::detail
