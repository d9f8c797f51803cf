#include "ScriptBuild.h"

#include "BuildFolder.h"
#include "BuildRecord.h"
#include "Ids.h"
#include "ScriptSources.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

constexpr std::chrono::days UnusedHeaderLifetime{30};

Command Join(Command command, const Command& more)
{
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

std::string ToHex(std::uint64_t bits)
{
    return ToString(ObjectId{bits});
}

std::string FindCompiler(const fs::path& compiler)
{
    if (const std::optional<fs::path> found = FindProgram(compiler))
        return found->string();
    const bool isClang = compiler.filename().string().starts_with("clang");
    throw Error(fmt::format("cannot build the scripts: the C++ compiler '{}' is missing; on Debian or Ubuntu, get it "
                            "with `sudo apt install {}`",
                            compiler.string(), isClang ? "clang" : "g++"));
}

/// The folder .tenon/`name`, with any file that stands in its way removed.
fs::path ClearWayTo(const fs::path& root, const fs::path& name)
{
    fs::path folder = root;
    for (const fs::path& part : ".tenon" / name)
    {
        folder /= part;
        if (const fs::file_status status = fs::status(folder); fs::exists(status) && !fs::is_directory(status))
            fs::remove(folder);
    }
    return folder;
}

/// Each is tens of megabytes, and a new one comes with every compiler, flag or place of the engine.
void RemoveUnusedHeaders(const fs::path& folder)
{
    std::error_code ignored;
    const auto oldest = fs::file_time_type::clock::now() - UnusedHeaderLifetime;
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder, ignored), {}))
        if (std::error_code error; fs::last_write_time(path, error) < oldest && !error)
            fs::remove_all(path, ignored);
}

fs::path FindNewestLibrary(const fs::path& folder)
{
    fs::path newest;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".so" && entry.is_regular_file() &&
            (newest.empty() || entry.last_write_time() > fs::last_write_time(newest)))
            newest = entry.path();
    return newest;
}

class ScriptBuilder
{
public:
    ScriptBuilder(const fs::path& root, const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
        : _root(root), _toolchain(toolchain), _driver(Join({FindCompiler(toolchain.compiler)}, toolchain.flags)),
          _compile(MakeCompileCommand(options)), _folder(ClearWayTo(root, options.debug ? "debug" : "release"))
    {
    }

    ScriptBuild Build(std::span<const ScriptSource> sources)
    {
        const fs::path prefix = PrecompileHeader();
        std::vector<BuildStep> compiles;
        for (const ScriptSource& source : sources)
            compiles.push_back(MakeCompileStep(source, prefix));
        const std::size_t compiledCount = _folder.Run(compiles);

        // Another process may have just been given the last library, and not have loaded it yet.
        const fs::path previous = FindNewestLibrary(_folder.GetPath());
        BuildStep link = MakeLinkStep(compiles);
        if (_folder.Run({&link, 1}) > 0)
            _folder.RemoveUnused(previous);
        return {link.output, compiledCount};
    }

private:
    Command MakeCompileCommand(const ScriptBuildOptions& options) const
    {
        Command command = Join(_driver, {"-std=c++20", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-Wall"});
        command = Join(command, options.debug ? Command{"-Og", "-g"} : Command{"-O2", "-g1", "-DNDEBUG"});
        for (const fs::path& folder : _toolchain.includeFolders)
            command.push_back("-I" + folder.string());
        return command;
    }

    /// Returns the header whose precompiled form lies beside it.
    fs::path PrecompileHeader() const
    {
        const fs::path name = fs::path("headers") / ToHex(HashCommand(_compile));
        std::optional<BuildFolder> folder;
        try
        {
            if (!_toolchain.cacheFolder.empty())
                folder.emplace(_toolchain.cacheFolder / name);
        }
        catch (const Error&)
        {
            // Sharing only saves time, so a cache that cannot be written is not worth a message.
            folder.reset();
        }
        if (!folder)
            folder.emplace(ClearWayTo(_root, name));
        std::error_code ignored;
        fs::last_write_time(folder->GetPath(), fs::file_time_type::clock::now(), ignored);

        fs::path prefix = folder->Generate("Prefix.h", "#include <tenon/Tenon.h>\n");
        BuildStep step{.action = "precompile <tenon/Tenon.h>",
                       .command = Join(_compile, {"-x", "c++-header", prefix.string()}),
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

    BuildStep MakeCompileStep(const ScriptSource& source, const fs::path& prefix)
    {
        const fs::path scripts = _root / "scripts";
        const std::string name = source.path.generic_string();
        // The stem is for whoever reads a linker's message; the hash tells a/Door.h from b/Door.h.
        const std::string key = fmt::format("{}-{}", source.path.stem().string(), ToHex(HashText(name)));
        const bool hasQuote = name.find('"') != std::string::npos;
        const fs::path unit = source.isHeader ? _folder.Generate(key + ".cpp", hasQuote ? "#include <" + name + ">\n"
                                                                                        : "#include \"" + name + "\"\n")
                                              : scripts / source.path;
        return {.action = "compile scripts/" + name,
                .command = Join(_compile, {"-I" + scripts.string(), "-include", prefix.string(), "-c", unit.string()}),
                .inputs = {prefix.string() + ".gch"},
                .key = key,
                .output = _folder.GetPath() / (key + ".o")};
    }

    BuildStep MakeLinkStep(std::span<const BuildStep> compiles) const
    {
        BuildStep step{.action = "link the scripts",
                       .command = Join(_driver, {"-shared", "-Wl,--no-undefined"}),
                       .inputs = {},
                       .reportsHeaders = false,
                       .key = "link",
                       .output = _folder.GetPath() / fmt::format("scripts-{}.so", ToString(RandomId()))};
        if (FindProgram("ld.mold"))
            step.command.emplace_back("-fuse-ld=mold");
        for (const BuildStep& compile : compiles)
            step.inputs.push_back(compile.output);
        std::set<fs::path> libraryFolders;
        for (const fs::path& library : _toolchain.libraries)
        {
            step.inputs.push_back(library);
            if (libraryFolders.insert(library.parent_path()).second)
                step.command = Join(step.command, {"-Xlinker", "-rpath", "-Xlinker", library.parent_path().string()});
        }
        for (const fs::path& input : step.inputs)
            step.command.push_back(input.string());
        return step;
    }

    fs::path _root;
    const ScriptToolchain& _toolchain;
    Command _driver;
    Command _compile;
    BuildFolder _folder;
};

} // namespace

ScriptBuild BuildScripts(const Project& project, const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
{
    try
    {
        // One spelling of the path, so that the commands are the same from every working folder.
        const fs::path root = fs::canonical(project.root.empty() ? "." : project.root);
        const std::vector<ScriptSource> sources = FindScriptSources(root / "scripts");
        return sources.empty() ? ScriptBuild{} : ScriptBuilder(root, options, toolchain).Build(sources);
    }
    catch (const fs::filesystem_error& error)
    {
        throw Error(fmt::format("cannot build the scripts: '{}': {}", error.path1().string(), error.code().message()));
    }
}

} // namespace tenon
