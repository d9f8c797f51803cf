#pragma once

#include "Diagnostics.h"
#include "ShaderData.h"

#include <filesystem>
#include <memory>

namespace tenon
{

/// Joins a file of GLSL, as docs/shaders.md describes it, to the engine's, and compiles it with glslc. The result is
/// kept in `cacheFolder`, by content, unless that is empty. Null on failure, with the errors in `diagnostics`.
std::shared_ptr<const ShaderData> CompileUserShader(const std::filesystem::path& file,
                                                    const std::filesystem::path& cacheFolder, Diagnostics& diagnostics);

} // namespace tenon
