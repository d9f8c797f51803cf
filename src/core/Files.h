#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tenon
{

/// Of any file that Tenon reads whole, unless its reader names another limit.
inline constexpr std::size_t MaxFileSize = std::size_t{1} << 30U;

/// Throws an Error that names the file and the cause, also if it holds more than `maxBytes`.
std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes = MaxFileSize);

/// Writes a temporary file, syncs it and renames it, so that `path` always holds the old bytes or the new ones.
/// Keeps the old file's permissions, and writes through a symbolic link. Throws an Error that names the cause.
void WriteFileAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace tenon
