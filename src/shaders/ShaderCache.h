#pragma once

#include "Glslc.h"

#include <filesystem>

namespace tenon
{

/// The place in a folder for the SPIR-V of one source. With an empty folder it keeps nothing.
class ShaderCache
{
public:
    ShaderCache(const std::filesystem::path& folder, std::string_view source);

    /// Empty if it is absent or damaged.
    SpirV Read() const;
    /// Throws an Error that names the cause.
    void Write(const SpirV& words) const;

private:
    std::filesystem::path _file;
};

} // namespace tenon
