#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tenon
{

/// A user's GLSL, joined to the engine's and compiled to SPIR-V. It never changes once shared.
struct ShaderData
{
    std::string fileName;
    std::vector<std::uint32_t> vertex;
    std::vector<std::uint32_t> fragment;
};

} // namespace tenon
