#pragma once

#include "Diagnostics.h"

#include <cstdint>

namespace tenon
{

using SpirV = std::vector<std::uint32_t>;

/// Bytes that are left over after the last whole word are dropped.
SpirV ToWords(std::string_view bytes);

/// Compiles a source from JoinToEngine; `stage` is "vert" or "frag". Empty if the source has errors, which are noted
/// as those of `userFile`. Throws an Error if glslc cannot be run.
SpirV RunGlslc(std::string_view source, std::string_view stage, const std::string& userFile, Diagnostics& diagnostics);

} // namespace tenon
