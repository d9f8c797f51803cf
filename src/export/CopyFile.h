#pragma once

#include <filesystem>

namespace tenon
{

/// Makes the folders on the way. The copy is its owner's to change and everyone's to read, whatever the original was.
void CopyFile(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace tenon
