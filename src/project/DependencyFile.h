#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace tenon
{

/// The prerequisites of the one Make rule that a compiler's -MD writes. The target must hold no colon.
std::vector<std::filesystem::path> ParseDependencyFile(std::string_view text);

} // namespace tenon
