#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon
{

/// What scripts are built with and against. Paths are absolute.
struct ScriptToolchain
{
    /// A bare name is looked for in PATH.
    std::filesystem::path compiler;
    /// For compiling and linking alike: what this compiler or this build of the engine needs, such as a sanitizer.
    std::vector<std::string> flags;
    /// One of them holds tenon/Tenon.h.
    std::vector<std::filesystem::path> includeFolders;
    std::vector<std::filesystem::path> libraries;
    /// Where projects share the precompiled header. If it is empty or cannot be written, each keeps its own.
    std::filesystem::path cacheFolder;

    /// The one in toolchain.txt beside the engine's libraries, with the user's cache folder.
    static ScriptToolchain OfEngine();
};

} // namespace tenon
