#pragma once

#include <string_view>

namespace tenon
{

/// The importer takes a model's path. It succeeds and writes the model's bytes, or fails and writes this and the cause.
inline constexpr std::string_view ImportRefusalPrefix = "refused: ";

} // namespace tenon
