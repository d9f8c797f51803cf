#include "Numbers.h"
#include "Player.h"
#include "SceneCommands.h"
#include "Spelling.h"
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

template <class Number>
Number ParseNumber(const char* flag, std::string_view text, Number low, Number high)
{
    Number value = 0;
    if (const ParseProblem problem = ParseValue(text, value))
        throw CLI::ValidationError(flag, fmt::format("'{}' {}", text, problem));
    if (value < low || value > high)
        throw CLI::ValidationError(flag, fmt::format("{} is not from {} to {}", text, low, high));
    return value;
}

ViewSize ParseSize(std::string_view text)
{
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos)
        throw CLI::ValidationError("--size", fmt::format("'{}' is not a size such as 1280x720", text));
    const auto side = [](std::string_view digits)
    { return static_cast<int>(ParseNumber<std::int64_t>("--size", digits, 1, 16384)); };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

void AddDebugFlag(CLI::App& command, Arguments& arguments)
{
    command.add_flag("--debug", arguments.build.debug, "Compile the scripts for a debugger, with extra checks");
}

void AddRunCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App& run = *app.add_subcommand("run", "Play a project or a scene");
    PlayOptions& play = arguments.play;
    const auto addValue = [&run](const char* flag, const char* valueName, const char* help,
                                 const std::function<void(const std::string&)>& store)
    { return run.add_option_function(flag, store, help)->type_name(valueName); };

    run.add_option("PROJECT|SCENE.xml", arguments.path, "By default, the project that you are in")->type_name("");
    run.add_flag("--headless", play.headless, "Open no window, and run as fast as possible");
    addValue("--frames", "N", "Stop after this many frames", [&play](const std::string& text)
             { play.frames = ParseNumber<std::uint64_t>("--frames", text, 0, UINT64_MAX); });
    addValue("--dt", "SECONDS", "The length of every frame; headless, 1/60 by default",
             [&play](const std::string& text) { play.deltaTime = ParseNumber("--dt", text, 0.0, 86400.0); });
    run.add_option("--scene", play.scene, "Start with scenes/NAME.xml")->type_name("NAME");
    addValue("--mode", "", "In edit mode, only scripts marked for it run",
             [&play](const std::string& text) { play.mode = text == "edit" ? EngineMode::Edit : EngineMode::Play; })
        ->check(CLI::IsMember({"edit", "play"}));
    addValue("--size", "WxH", "Of the window or screenshot",
             [&play](const std::string& text) { play.size = ParseSize(text); });
    const std::map<std::string, Quality> qualities{
        {"low", Quality::Low}, {"medium", Quality::Medium}, {"high", Quality::High}};
    addValue("--quality", "", "By default, what suits the graphics device: low if it is software",
             [&play, qualities](const std::string& text) { play.quality = qualities.at(text); })
        ->check(CLI::IsMember({"low", "medium", "high"}));
    run.add_option("--screenshot", play.screenshot, "Write the last frame's picture")
        ->type_name("F.png")
        ->check(
            [](const std::string& file)
            {
                return EqualsIgnoringCase(std::filesystem::path(file).extension().string(), ".png")
                           ? ""
                           : "the picture is a PNG, so its name ends in .png";
            });
    run.add_option("--dump", play.dump, "Write the world after the last frame")->type_name("F.json|-");
    run.add_flag("--stats", play.stats, "Print the time in each phase and script type");
    run.add_option("--trace", play.trace, "Write a trace that Perfetto opens")->type_name("F.json");
    addValue("--threads", "N", "By default, one for each core; results are the same for any number",
             [&play](const std::string& text)
             { play.threads = static_cast<int>(ParseNumber<std::int64_t>("--threads", text, 1, 1024)); });
    AddDebugFlag(run, arguments);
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
    AddDebugFlag(build, arguments);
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
