#include "ExitStatus.h"
#include "Export.h"
#include "GitSetup.h"
#include "MergeCommands.h"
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
    std::vector<std::string> versions;
    MergeOptions merge;
    bool markdown = false;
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
    types.add_flag("--markdown", arguments.markdown, "As tables for a manual");
    types.callback(
        [&arguments, folder]
        {
            if (!folder->empty() || Project::FindRoot(arguments.path))
                Game(arguments.path).LoadScripts();
            WriteOutput("-", ListTypes(arguments.markdown ? ListingStyle::Markdown : ListingStyle::Plain));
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
    format.add_option("FILE", arguments.path, "A scene, prefab or material")->required()->type_name("");
    format.add_option("-o,--output", arguments.output, "Write here, and leave FILE as it is")->type_name("OUT|-");
    format.callback([&arguments]
                    { Format(arguments.path, arguments.output.empty() ? arguments.path : arguments.output); });
}

void AddDiffCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& diff = *app.add_subcommand("diff", "Compare two scenes, prefabs or materials by object and field");
    diff.add_option("A B", arguments.versions, "The older file and the newer")->required()->type_name("");
    const CLI::Option* git = diff.add_flag("--git")->description("Take the arguments that git gives a diff driver");
    diff.callback(
        [&files = arguments.versions, git]
        {
            if (*git && (files.size() == 1 || files.size() >= 7))
                DiffForGit(files);
            else if (!*git && files.size() == 2)
                Diff(files[0], files[1]);
            else
                throw CLI::ValidationError(*git ? "--git needs the seven arguments of git" : "diff needs two files");
        });
}

void AddMergeCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& command = *app.add_subcommand("merge", "Merge two versions of a scene, prefab or material");
    command
        .add_option("BASE OURS THEIRS", arguments.versions, "Or, with --ours or --theirs, one file that has conflicts")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", arguments.merge.output, "Write here, and not over OURS")->type_name("OUT|-");
    CLI::Option* ours = command.add_flag("--ours")->description("Take our side in every conflict");
    const CLI::Option* theirs =
        command.add_flag("--theirs")->description("Take their side in every conflict")->excludes(ours);
    command.add_option("--git", arguments.merge.pathInGit, "Act as git's merge driver for this file")
        ->type_name("PATH");
    command.callback(
        [&files = arguments.versions, &options = arguments.merge, ours, theirs]
        {
            if (*ours || *theirs)
                options.winner = *ours ? merge::Side::Ours : merge::Side::Theirs;
            if (files.size() == 3)
                Merge({files[0], files[1], files[2]}, options);
            else if (files.size() == 1 && options.winner)
                ResolveConflicts(files[0], options.output.empty() ? files[0] : options.output.string(),
                                 *options.winner);
            else
                throw CLI::ValidationError("merge needs BASE OURS THEIRS, or one file with --ours or --theirs");
        });
}

void AddGitSetupCommand(CLI::App& app, Arguments& arguments, const char* program)
{
    CLI::App& command = *app.add_subcommand("git-setup", "Make git use Tenon's merge and diff in this clone");
    command.add_option("DIR", arguments.path, "By default, the project that you are in")->type_name("");
    command.callback([&arguments, program] { SetUpGit(arguments.path, program); });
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
    AddDiffCommand(app, arguments);
    AddMergeCommand(app, arguments);
    AddGitSetupCommand(app, arguments, words[0]);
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
