#pragma once

#include <filesystem>
#include <string>

namespace tenon
{

/// Why an asset of some kind ("mesh", "material", "model") cannot be used from a project's root, and what happens in
/// its place; empty if it can.
std::string CheckAsset(const std::filesystem::path& root, std::string_view kind, const std::string& path);

} // namespace tenon
