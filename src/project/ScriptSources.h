#pragma once

#include <filesystem>
#include <vector>

namespace tenon
{

struct ScriptSource
{
    /// Relative to the scripts folder.
    std::filesystem::path path;
    bool isHeader = false;
};

/// Every C++ source file under `folder`, and every header that registers a script, sorted by path.
/// Names that start with a dot are passed over; links are followed.
std::vector<ScriptSource> FindScriptSources(const std::filesystem::path& folder);

} // namespace tenon
