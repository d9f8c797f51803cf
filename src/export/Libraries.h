#pragma once

#include <filesystem>
#include <vector>

namespace tenon
{

/// Gives an export's folder its launcher, its scripts and every library that they need. `loadedScripts` is this
/// process's copy of `scripts`; both are empty if there are none. Returns the libraries that are not Tenon's.
std::vector<std::filesystem::path> CopyProgram(const std::filesystem::path& loadedScripts,
                                               const std::filesystem::path& scripts,
                                               const std::filesystem::path& folder);

} // namespace tenon
