#pragma once

#include <filesystem>
#include <vector>

/// The commands that read scenes without playing them. Each throws on failure.
namespace tenon::cli
{

void Dump(const std::filesystem::path& path);

/// A path is a scene, a prefab, a project or any folder that holds them.
void Check(const std::vector<std::filesystem::path>& paths);

void Format(const std::filesystem::path& file, const std::filesystem::path& output);

} // namespace tenon::cli
