#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

// Paths here count from the project's folder.

namespace tenon::editor
{

class Workspace;

enum class FileKind : std::uint8_t
{
    Other,
    Scene,
    Prefab,
    Script,
    Model,
    Material,
    Texture,
    Heightmap,
    Shader,
    Sound,
    Font
};

/// By its extension.
FileKind KindOf(const std::filesystem::path& file);
/// Whether a field for that kind of asset, such as "mesh", can name it.
bool Fits(const std::filesystem::path& file, std::string_view assetKind);

/// Every file below `root`, in order, but for those whose name or folder starts with a dot.
std::vector<std::filesystem::path> ListFiles(const std::filesystem::path& root);
/// `wanted`, with a number after its stem if that is taken.
std::filesystem::path FindFreePath(const std::filesystem::path& root, const std::filesystem::path& wanted);

// These are for use inside Workspace::Do, and throw an Error if they are refused.

/// Moves a file or folder, and rewrites the paths that lead to it in every scene, prefab, material and project.xml.
void MoveAsset(Workspace& workspace, const std::filesystem::path& from, const std::filesystem::path& to);
void CreateFolder(Workspace& workspace, const std::filesystem::path& folder);
/// Into .tenon/trash.
void DeleteAsset(Workspace& workspace, const std::filesystem::path& file);
/// Copies a file or folder from anywhere. Returns its path.
std::filesystem::path ImportAsset(Workspace& workspace, const std::filesystem::path& source,
                                  const std::filesystem::path& folder);

} // namespace tenon::editor
