#pragma once

#include <filesystem>

/// The names in an exported game's folder.
namespace tenon::export_layout
{

/// Lists the files that the export wrote, and so marks the folder as one.
inline constexpr const char* Manifest = "tenon-export.txt";
inline constexpr const char* Program = "game";
/// The project: its settings, scenes and assets.
inline constexpr const char* Data = "data";
inline constexpr const char* Shaders = "shaders";
inline constexpr const char* Fonts = "fonts";
inline constexpr const char* Notices = "licenses";
inline constexpr const char* Libraries = "lib";

// In the folder of libraries.
inline constexpr const char* Player = "libtenon_player.so";
inline constexpr const char* Scripts = "scripts.so";
/// Libraries that are loaded only where the system has none of the same name.
inline constexpr const char* Fallbacks = "fallback";
/// A line for each library: its path, and then the paths of those that it needs, with tabs between.
inline constexpr const char* Needs = "needs.txt";

inline bool IsExport(const std::filesystem::path& folder)
{
    std::error_code unreadable;
    return is_regular_file(folder / Manifest, unreadable);
}

/// Whether a project's folder is the one inside an export.
inline bool IsExportedProject(const std::filesystem::path& root)
{
    std::error_code unreadable;
    return IsExport(root / "..") && equivalent(root, root / ".." / Data, unreadable);
}

} // namespace tenon::export_layout
