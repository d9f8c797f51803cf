#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon
{

/// A shared library, as the system's loader found it for this process.
struct LoadedLibrary
{
    std::filesystem::path file;
    /// The names by which it asks for others.
    std::vector<std::string> needs;

    /// By its path, or by the name that another asked for it by. Throws an Error if it is not loaded.
    static LoadedLibrary Find(const std::string& name);
};

} // namespace tenon
