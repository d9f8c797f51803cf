#include "ScriptBuild.h"

#include "BuildFolder.h"
#include "CompilerCommands.h"
#include "EditorCommands.h"
#include "Ids.h"
#include "OwnLibraries.h"
#include "PrecompiledHeader.h"
#include "ScriptSources.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::string_view TestMain = R"(int main(int count, char** words)
{
    tenon::detail::PrepareTestProgram();
    testing::InitGoogleMock(&count, words);
    if (count > 1)
    {
        tenon::Log::Error("the tests take no argument '{}'", words[1]);
        return 2;
    }
    const int status = RUN_ALL_TESTS();
    if (testing::UnitTest::GetInstance()->test_to_run_count() > 0)
        return status;
    tenon::Log::Error("no test matches; `tenon test --list` names them all");
    return 1;
}
)";

fs::path FindNewestLibrary(const fs::path& folder)
{
    fs::path newest;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".so" && entry.is_regular_file() &&
            (newest.empty() || entry.last_write_time() > fs::last_write_time(newest)))
            newest = entry.path();
    return newest;
}

constexpr const char* LinkKey = "link";

std::string NameFolder(const ScriptBuildOptions& options)
{
    return options.debug ? "debug" : "release";
}

/// Has compiled the scripts once it is made, and then links them in one of three ways.
class ScriptBuilder
{
public:
    ScriptBuilder(const fs::path& root, std::span<const ScriptSource> scripts, const ScriptBuildOptions& options,
                  const ScriptToolchain& toolchain)
        : _root(root), _options(options), _toolchain(toolchain), _compile(MakeCompileCommand(options, toolchain)),
          _folder(OpenFolder("")), _libraries(BuildOwnLibraries(root, _compile, options, toolchain))
    {
        _compile = Join(_compile, _libraries.flags);
        WriteEditorCommands(root, scripts, _libraries, toolchain);
        if (scripts.empty())
            return;
        const fs::path prefix = PrecompileHeader("tenon/Tenon.h", _compile, _root, _options, _toolchain);
        for (const ScriptSource& source : scripts)
            _compiles.push_back(MakeCompileStep(_folder, "scripts", source, _compile, prefix));
        _compiledCount = _folder.Run(_compiles);
    }

    ScriptBuild LinkForPlay()
    {
        // Another process may have just been given the last library, and not have loaded it yet.
        const fs::path previous = FindNewestLibrary(_folder.GetPath());
        BuildStep link = MakeLinkStep("scripts", {"-shared"}, _toolchain.libraries);
        link.output = _folder.GetPath() / fmt::format("scripts-{}.so", ToString(RandomId()));
        AddSearchPaths(link);
        if (_folder.Run({&link, 1}) > 0)
            _folder.RemoveUnused(previous);
        return {link.output, _compiledCount};
    }

    fs::path LinkForExport() const
    {
        BuildFolder folder = OpenFolder("-export");
        BuildStep link = MakeLinkStep("scripts", {"-shared", "-Wl,-rpath=$ORIGIN"}, _toolchain.libraries);
        std::erase_if(link.command, [](const std::string& word) { return word.starts_with("-Wl,-rpath,"); });
        link.output = folder.GetPath() / "scripts.so";
        folder.Run({&link, 1});
        return link.output;
    }

    fs::path LinkWithTests(std::span<const ScriptSource> tests)
    {
        BuildFolder folder = OpenFolder("-tests");
        // A test runs once, so it is compiled for speed of building.
        const Command compile = Join(_compile, {"-O0"});
        const fs::path prefix = PrecompileHeader("tenon/testing/GameTest.h", compile, _root, _options, _toolchain);
        std::vector<BuildStep> compiles;
        for (const ScriptSource& source : tests)
            compiles.push_back(MakeCompileStep(folder, "tests", source, compile, prefix));
        compiles.push_back(MakeUnitStep(folder, "Main", folder.Generate("Main.cpp", TestMain), compile, prefix));
        compiles.back().action = "compile the tests' main function";
        folder.Run(compiles);

        // The scripts come first, so that it is their optimised copy of an inline function that is kept.
        _compiles.insert(_compiles.end(), compiles.begin(), compiles.end());
        std::vector<fs::path> libraries = _toolchain.libraries;
        libraries.push_back(FindEngineFolder() / "libtenon_testing.so");
        BuildStep link = MakeLinkStep("tests", {"-pie"}, libraries);
        link.command = Join(link.command, {"-lgmock", "-lgtest", "-pthread"});
        link.output = folder.GetPath() / "tests";
        AddSearchPaths(link);
        if (folder.Run({&link, 1}) > 0)
            folder.RemoveUnused();
        return link.output;
    }

private:
    BuildFolder OpenFolder(const std::string& suffix) const
    {
        return {ClearWayTo(_root, NameFolder(_options) + suffix), _options.quiet};
    }

    BuildStep MakeUnitStep(const BuildFolder& folder, const std::string& key, const fs::path& unit,
                           const Command& compile, const fs::path& prefix) const
    {
        const Command includes = Join({"-I" + (_root / "scripts").string(), "-include", prefix}, _libraries.includes);
        return {.action = {},
                .command = Join(Join(compile, includes), {"-c", unit.string()}),
                .inputs = {prefix.string() + ".gch"},
                .key = key,
                .output = folder.GetPath() / (key + ".o")};
    }

    BuildStep MakeCompileStep(BuildFolder& folder, const std::string& sourceFolder, const ScriptSource& source,
                              const Command& compile, const fs::path& prefix) const
    {
        const fs::path sources = _root / sourceFolder;
        const std::string name = source.path.generic_string();
        // The stem is for whoever reads a linker's message; the hash tells a/Door.h from b/Door.h.
        const std::string key = fmt::format("{}-{}", source.path.stem().string(), ToString(ObjectId{HashText(name)}));
        const bool hasQuote = name.find('"') != std::string::npos;
        const fs::path unit = source.isHeader ? folder.Generate(key + ".cpp", hasQuote ? "#include <" + name + ">\n"
                                                                                       : "#include \"" + name + "\"\n")
                                              : sources / source.path;
        BuildStep step = MakeUnitStep(folder, key, unit, Join(compile, {"-I" + sources.string()}), prefix);
        step.action = fmt::format("compile {}/{}", sourceFolder, name);
        return step;
    }

    BuildStep MakeLinkStep(std::string_view what, const Command& kind, std::span<const fs::path> engine) const
    {
        BuildStep step{.action = fmt::format("link the {}", what),
                       .command = Join(Join(MakeLinkCommand(_toolchain), kind), {"-Wl,--no-undefined"}),
                       .inputs = {},
                       .reportsHeaders = false,
                       .key = LinkKey,
                       .output = {}};
        for (const BuildStep& compile : _compiles)
            step.inputs.push_back(compile.output);
        step.command.insert(step.command.end(), step.inputs.begin(), step.inputs.end());
        step.command = Join(step.command, _libraries.linkWords);
        step.inputs.insert(step.inputs.end(), _libraries.linkInputs.begin(), _libraries.linkInputs.end());
        step.command.insert(step.command.end(), engine.begin(), engine.end());
        step.inputs.insert(step.inputs.end(), engine.begin(), engine.end());
        return step;
    }

    void AddSearchPaths(BuildStep& link) const
    {
        std::set<fs::path> folders;
        for (const fs::path& library : _toolchain.libraries)
            if (folders.insert(library.parent_path()).second)
                link.command = Join(link.command, {"-Xlinker", "-rpath", "-Xlinker", library.parent_path().string()});
    }

    fs::path _root;
    ScriptBuildOptions _options;
    const ScriptToolchain& _toolchain;
    Command _compile;
    BuildFolder _folder;
    OwnLibraries _libraries;
    std::vector<BuildStep> _compiles;
    std::size_t _compiledCount = 0;
};

/// Gives `build` the project's folder and its scripts.
template <class Build>
auto InProject(const Project& project, const Build& build)
{
    try
    {
        // One spelling of the path, so that the commands are the same from every working folder.
        const fs::path root = fs::canonical(project.root.empty() ? "." : project.root);
        return build(root, FindScriptSources(root / "scripts"));
    }
    catch (const fs::filesystem_error& error)
    {
        throw Error(fmt::format("cannot build the scripts: '{}': {}", error.path1().string(), error.code().message()));
    }
}

} // namespace

ScriptBuild BuildScripts(const Project& project, const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
{
    const auto build = [&](const fs::path& root, std::span<const ScriptSource> scripts)
    {
        if (!scripts.empty())
            return ScriptBuilder(root, scripts, options, toolchain).LinkForPlay();
        // If they come back, a running game needs a library that it has not loaded before.
        BuildFolder::Forget(root / ".tenon" / NameFolder(options), LinkKey);
        return ScriptBuild{};
    };
    return InProject(project, build);
}

fs::path BuildScriptsForExport(const Project& project, const ScriptToolchain& toolchain)
{
    return InProject(
        project, [&](const fs::path& root, std::span<const ScriptSource> scripts)
        { return scripts.empty() ? fs::path() : ScriptBuilder(root, scripts, {}, toolchain).LinkForExport(); });
}

fs::path BuildTests(const Project& project, const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
{
    const auto build = [&](const fs::path& root, std::span<const ScriptSource> scripts)
    {
        const std::vector<ScriptSource> tests = FindScriptSources(root / "tests");
        if (tests.empty())
            throw Error(fmt::format("there are no tests: '{}' holds no .cpp file",
                                    (project.root / "tests").lexically_normal().string()));
        return ScriptBuilder(root, scripts, options, toolchain).LinkWithTests(tests);
    };
    return InProject(project, build);
}

} // namespace tenon
