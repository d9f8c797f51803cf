#include "ExitStatus.h"
#include "Export.h"
#include "PlayFlags.h"
#include "Player.h"
#include "SceneCommands.h"
#include "System.h"
#include "TestCommand.h"
#include "TypeListing.h"

#include <tenon/core/Log.h>

#include <tenon/core/Error.h>

#include <CLI/CLI.hpp>

namespace tenon::cli
{
namespace
{

/// What the command line fills in.
struct Arguments
{
    std::filesystem::path path = ".";
    std::vector<std::filesystem::path> paths;
    std::filesystem::path output;
    ScriptBuildOptions build;
    PlayOptions play;
    TestOptions test;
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

void AddTestCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& test = *app.add_subcommand("test", "Build and run a project's tests");
    test.add_option("DIR", arguments.path, "By default, the project that you are in")->type_name("");
    test.add_option("--filter", arguments.test.filter, "Part of a test's name, or a GoogleTest pattern")
        ->type_name("TEXT");
    test.add_flag("--list", arguments.test.list, "Name the tests, and run none");
    AddDebugFlag(test, arguments.build);
    test.allow_extras()->footer("Flags that begin with --gtest_ go to GoogleTest.");
    test.callback(
        [&arguments, &test]
        {
            arguments.test.flags = test.remaining();
            for (const std::string& flag : arguments.test.flags)
                if (!flag.starts_with("--gtest_") && !flag.starts_with("--gmock_"))
                    throw CLI::ExtrasError({flag});
            Test(arguments.path, arguments.build, arguments.test);
        });
}

void AddExportCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& command = *app.add_subcommand("export", "Write a game that runs without Tenon");
    command.add_option("PROJECT", arguments.path, "By default, the project that you are in")->type_name("");
    command.add_option("-o,--output", arguments.output, "A new or empty folder, or an earlier export")
        ->required()
        ->type_name("DIR");
    command.callback(
        [&arguments]
        {
            ExportGame(Game(arguments.path), arguments.output);
            WriteOutput("-",
                        fmt::format("Exported the game. Play it with: '{}'\n", (arguments.output / "game").string()));
        });
}

void AddEditCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& edit = *app.add_subcommand("edit", "Open the editor");
    const CLI::Option* path =
        edit.add_option("PROJECT|SCENE.xml", arguments.path, "By default, the project that you are in, if any")
            ->type_name("");
    edit.callback(
        [&arguments, path]
        {
            std::vector<std::string> command{FindEngineFolder() / "tenon-editor"};
            if (!FindProgram(command[0]))
                throw Error("this Tenon was built without its editor; configure it with -DTENON_EDITOR=ON");
            if (!path->empty())
                command.push_back(arguments.path);
            BecomeProgram(command);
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
    AddEditCommand(app, arguments);
    AddTestCommand(app, arguments);
    AddExportCommand(app, arguments);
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
    return tenon::cli::RunCommand([&] { return tenon::cli::Run(count, words); });
}
