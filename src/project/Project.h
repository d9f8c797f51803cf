#pragma once

#include "Diagnostics.h"
#include "InputSettings.h"
#include "ViewSize.h"

#include <tenon/core/Vector.h>

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tenon
{

inline constexpr const char* ProjectFileName = "project.xml";
inline constexpr int ProjectFormatVersion = 1;

/// A project's folder, and the settings in its project.xml.
struct Project
{
    std::filesystem::path root;
    /// The folder's name, unless the file gives another.
    std::string name;
    /// Relative to `root`, and inside it.
    std::filesystem::path startScene = "scenes/main.xml";
    int width = 1280;
    int height = 720;
    /// Empty for a layer that has no name.
    std::array<std::string, 32> layerNames;
    Vec3 gravity{0, -9.81f, 0};
    /// The pairs of layers that do not collide.
    std::vector<std::pair<int, int>> ignoredLayerPairs;
    detail::InputSettings input;

    /// Notes every problem that it can find, and returns nothing if one was an error.
    static std::optional<Project> Load(const std::filesystem::path& root, Diagnostics& diagnostics);

    /// The absolute path of the nearest folder, from `fileOrFolder` upwards, that has a project.xml.
    static std::optional<std::filesystem::path> FindRoot(const std::filesystem::path& fileOrFolder);
};

/// Makes a project that runs as it is, with a small lit scene, a script and a test. Throws an Error if the folder is
/// not empty or cannot be written, and then leaves nothing in it that was not there.
void CreateProject(const std::filesystem::path& folder);

/// A scene or a prefab. Other XML is not Tenon's to judge, unless it lies among the scenes.
bool LooksLikeScene(const std::filesystem::path& file);

/// The last name in the path, also for "." and "game/".
std::string FolderName(const std::filesystem::path& folder);

} // namespace tenon
