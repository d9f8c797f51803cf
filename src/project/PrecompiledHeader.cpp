#include "PrecompiledHeader.h"

#include "BuildFolder.h"
#include "BuildRecord.h"
#include "Ids.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::chrono::days UnusedHeaderLifetime{30};

/// Each is tens of megabytes, and a new one comes with every compiler, flag or place of the engine.
void RemoveUnusedHeaders(const fs::path& folder)
{
    std::error_code ignored;
    const auto oldest = fs::file_time_type::clock::now() - UnusedHeaderLifetime;
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder, ignored), {}))
        if (std::error_code error; fs::last_write_time(path, error) < oldest && !error)
            fs::remove_all(path, ignored);
}

} // namespace

fs::path PrecompileHeader(std::string_view header, const Command& compile, const fs::path& root,
                          const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
{
    const fs::path name = fs::path("headers") / ToString(ObjectId{HashCommand(Join(compile, {std::string(header)}))});
    std::optional<BuildFolder> folder;
    try
    {
        if (!toolchain.cacheFolder.empty())
            folder.emplace(toolchain.cacheFolder / name, options.quiet);
    }
    catch (const Error&)
    {
        // Sharing only saves time, so a cache that cannot be written is not worth a message.
        folder.reset();
    }
    if (!folder)
        folder.emplace(ClearWayTo(root, name), options.quiet);
    std::error_code ignored;
    fs::last_write_time(folder->GetPath(), fs::file_time_type::clock::now(), ignored);

    fs::path prefix = folder->Generate("Prefix.h", fmt::format("#include <{}>\n", header));
    BuildStep step{.action = fmt::format("precompile <{}>", header),
                   .command = Join(compile, {"-x", "c++-header", prefix.string()}),
                   .inputs = {},
                   .key = "Prefix",
                   .output = prefix.string() + ".gch"};
    if (folder->Run({&step, 1}) > 0)
    {
        folder->RemoveUnused();
        RemoveUnusedHeaders(folder->GetPath().parent_path());
    }
    return prefix;
}

} // namespace tenon
