#include "PlayFlags.h"

#include "Numbers.h"
#include "Spelling.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace tenon::cli
{
namespace
{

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
    { return static_cast<int>(ParseNumber<std::int64_t>("--size", digits, 1, MaxWindowSide)); };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

} // namespace

void AddPlayFlags(CLI::App& command, PlayOptions& play)
{
    const auto addValue = [&command](const char* flag, const char* valueName, const char* help,
                                     const std::function<void(const std::string&)>& store)
    { return command.add_option_function(flag, store, help)->type_name(valueName); };

    command.add_flag("--headless", play.headless, "Open no window, and run as fast as possible");
    addValue("--frames", "N", "Stop after this many frames", [&play](const std::string& text)
             { play.frames = ParseNumber<std::uint64_t>("--frames", text, 0, UINT64_MAX); });
    addValue("--dt", "SECONDS", "The length of every frame; headless, 1/60 by default",
             [&play](const std::string& text) { play.deltaTime = ParseNumber("--dt", text, 0.0, 86400.0); });
    command.add_option("--scene", play.scene, "Start with scenes/NAME.xml")->type_name("NAME");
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
    command.add_option("--screenshot", play.screenshot, "Write the last frame's picture")
        ->type_name("F.png")
        ->check(
            [](const std::string& file)
            {
                return EqualsIgnoringCase(std::filesystem::path(file).extension().string(), ".png")
                           ? ""
                           : "the picture is a PNG, so its name ends in .png";
            });
    command.add_option("--dump", play.dump, "Write the world after the last frame")->type_name("F.json|-");
    command.add_flag("--stats", play.stats, "Print the time in each phase and script type");
    command.add_option("--trace", play.trace, "Write a trace that Perfetto opens")->type_name("F.json");
    addValue("--threads", "N", "By default, one for each core; results are the same for any number",
             [&play](const std::string& text)
             { play.threads = static_cast<int>(ParseNumber<std::int64_t>("--threads", text, 1, 1024)); });
    command.add_option("--record", play.record, "Save the input, view size, time steps and seeds")
        ->type_name("F.replay");
    command.add_option("--replay", play.replay, "Play a recording to its end, and name the first frame that differs")
        ->type_name("F.replay")
        ->excludes("--dt", "--scene", "--mode", "--size");
}

void AddDevelopmentFlags(CLI::App& command, PlayOptions& play, ScriptBuildOptions& build)
{
    // Callbacks run in the order that their flags were added, so this one sees --debug.
    AddDebugFlag(command, build);
    command
        .add_flag_callback(
            "--watch", [&play, &build] { play.watch = build; },
            "Bring scripts, scenes and assets into the running game as they are saved")
        ->excludes("--record", "--replay");
}

void AddDebugFlag(CLI::App& command, ScriptBuildOptions& build)
{
    command.add_flag("--debug", build.debug, "Compile the scripts for a debugger, with extra checks");
}

} // namespace tenon::cli
