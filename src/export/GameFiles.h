#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace tenon
{

/// What an export takes from a project. Paths are from the project's folder.
struct GameFiles
{
    /// All of scenes/ and assets/, and from elsewhere the kinds of file that the engine loads.
    std::set<std::filesystem::path> data;
    /// Such as LICENSE and COPYING, wherever they are.
    std::set<std::filesystem::path> notices;
    /// What the data and the scripts hold beyond ASCII, in UTF-8.
    std::string foreignText;
};

/// Throws AlreadyReported if a file names another that is outside the project.
GameFiles FindGameFiles(const std::filesystem::path& root);

/// Whether a normal path is relative, and stays within the folder that it starts from.
bool IsInside(const std::filesystem::path& path);

/// Whether a path from a project's folder leads into scenes/, assets/, or a folder of code.
bool IsInProjectsOwnFolder(const std::filesystem::path& path);

/// The error for a file that the game would not find on another machine.
std::string DescribeOutsider(const std::filesystem::path& file);

} // namespace tenon
