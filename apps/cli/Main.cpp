#include "PlayFlags.h"
#include "Player.h"
#include "SceneCommands.h"
#include "TypeListing.h"

#include <tenon/core/Log.h>

#include <CLI/CLI.hpp>

namespace tenon::cli
{
namespace
{

enum ExitStatus : std::uint8_t
{
    Done = 0,
    Failed = 1,
    WrongUsage = 2
};

/// What the command line fills in.
struct Arguments
{
    std::filesystem::path path = ".";
    std::vector<std::filesystem::path> paths;
    std::filesystem::path output;
    ScriptBuildOptions build;
    PlayOptions play;
};

void AddRunCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& run = *app.add_subcommand("run", "Play a project or a scene");
    run.add_option("PROJECT|SCENE.xml", arguments.path, "By default, the project that you are in")->type_name("");
    AddPlayFlags(run, arguments.play);
    AddDevelopmentFlags(run, arguments.play, arguments.build);
    run.callback(
        [&arguments]
        {
            const Game game(arguments.path);
            game.LoadScripts(arguments.build);
            Play(game, arguments.play);
        });
}

void AddProjectCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App& create = *app.add_subcommand("new", "Make a project");
    create.add_option("DIR", arguments.path, "A new or empty folder")->required()->type_name("");
    create.callback(
        [&arguments]
        {
            CreateProject(arguments.path);
            WriteOutput(
                "-", fmt::format("Made a project in '{0}'. Play it with: tenon run '{0}'\n", arguments.path.string()));
        });

    CLI::App& build = *app.add_subcommand("build", "Compile a project's scripts");
    build.add_option("DIR", arguments.path, "By default, the project that you are in")->type_name("");
    AddDebugFlag(build, arguments.build);
    build.callback([&arguments] { Game(arguments.path).LoadScripts(arguments.build); });

    CLI::App& types = *app.add_subcommand("types", "List the components and scripts, with their fields");
    const CLI::Option* folder =
        types.add_option("DIR", arguments.path, "By default, the project that you are in, if any")->type_name("");
    types.callback(
        [&arguments, folder]
        {
            if (!folder->empty() || Project::FindRoot(arguments.path))
                Game(arguments.path).LoadScripts();
            WriteOutput("-", ListTypes());
        });
}

void AddSceneCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App& dump = *app.add_subcommand("dump", "Print a scene as JSON, as loaded and before any frame");
    dump.add_option("FILE", arguments.path, "A scene, or a project for its first scene")->required()->type_name("");
    dump.callback([&arguments] { Dump(arguments.path); });

    CLI::App& check = *app.add_subcommand("check", "Report every problem in scenes, assets and projects");
    check.add_option("PATH", arguments.paths, "Files or folders")->required()->type_name("");
    check.callback([&arguments] { Check(arguments.paths); });

    CLI::App& format = *app.add_subcommand("fmt", "Rewrite a scene or material in the current, canonical form");
    format.add_option("FILE", arguments.path, "A scene or prefab")->required()->type_name("");
    format.add_option("-o,--output", arguments.output, "Write here, and leave FILE as it is")->type_name("OUT|-");
    format.callback([&arguments]
                    { Format(arguments.path, arguments.output.empty() ? arguments.path : arguments.output); });
}

ExitStatus Run(int count, char** words)
{
    CLI::App app("Tenon, a C++ game engine with Unity's object model", "tenon");
    app.set_version_flag("--version", "tenon " TENON_VERSION);
    app.require_subcommand(0, 1);
    Arguments arguments;
    AddProjectCommands(app, arguments);
    AddRunCommand(app, arguments);
    AddSceneCommands(app, arguments);
    try
    {
        app.parse(count, words);
    }
    catch (const CLI::ParseError& error)
    {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    if (!app.get_subcommands().empty())
        return Done;
    std::cerr << app.help();
    return WrongUsage;
}

} // namespace
} // namespace tenon::cli

int main(int count, char** words)
{
    try
    {
        return tenon::cli::Run(count, words);
    }
    catch (const tenon::AlreadyReported&)
    {
        return tenon::cli::Failed;
    }
    catch (const std::bad_alloc&)
    {
        tenon::Log::Error("out of memory");
    }
    catch (const std::exception& error)
    {
        tenon::Log::Error(error.what());
    }
    return tenon::cli::Failed;
}
