#pragma once

#include <filesystem>
#include <vector>

namespace tenon::editor
{

/// The files that a glTF or OBJ model names, which exist in or below its folder; from that folder.
std::vector<std::filesystem::path> ListCompanions(const std::filesystem::path& model);

} // namespace tenon::editor
