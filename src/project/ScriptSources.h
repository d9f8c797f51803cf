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

/// Whether a change to this file or folder may call for a build.
bool MayBeCode(const std::filesystem::path& path);

} // namespace tenon
