#include "Benchmarks.h"
#include "CompilerCommands.h"
#include "Files.h"
#include "Ids.h"
#include "Measure.h"
#include "PrecompiledHeader.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <fstream>
#include <future>

namespace tenon::bench
{
namespace
{

namespace fs = std::filesystem;

constexpr int Rounds = 11;

/// Takes the script's number, and a statement that runs once after each reload.
constexpr std::string_view ScriptText = R"(#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

class Patrol{0} : public MonoBehaviour
{{
public:
    static void Reflect(TypeBuilder<Patrol{0}>& type)
    {{
        type.Field("speed", &Patrol{0}::_speed).Range(0, 20);
        type.Field("target", &Patrol{0}::_target);
    }}

    void Update() override
    {{
        Transform* self = GetTransform();
        const Vec3 way = _target ? (_target->GetPosition() - self->GetPosition()).Normalized() : Vec3::Right;
        self->SetPosition(self->GetPosition() + way * _speed * Time::DeltaTime());
        if (std::exchange(_hasRun, true))
            return;
        {1}
    }}

private:
    float _speed = 5.0f;
    Ref<Transform> _target;
    bool _hasRun = false;
}};

REGISTER_SCRIPT(Patrol{0}, "Patrol");
)";

/// A project that the real `tenon run --watch` plays.
class WatchedGame
{
public:
    explicit WatchedGame(int scriptCount)
    {
        create_directories(_root / "scripts");
        create_directories(_root / "scenes");
        std::string objects;
        for (int script = 0; script < scriptCount; ++script)
        {
            Save(script, "");
            objects += fmt::format(R"(<GameObject name="Guard"><Script type="Patrol{}"/></GameObject>)", script);
        }
        WriteFileAtomically(_root / "scenes/main.xml", R"(<Scene version="1">)" + objects + "</Scene>");
        WriteFileAtomically(_root / "project.xml", R"(<Project version="1"/>)");
        const std::vector<std::string> command{TENON_COMMAND, "run", _root, "--headless", "--watch"};
        _game = std::async(std::launch::async, [command] { return RunProgram(command); });
        TimeReload();
    }

    WatchedGame(const WatchedGame&) = delete;
    WatchedGame& operator=(const WatchedGame&) = delete;

    ~WatchedGame()
    {
        if (_game.valid())
        {
            Save(0, "World::GetCurrent().RequestQuit();");
            _game.wait();
        }
        std::error_code ignored;
        remove_all(_root, ignored);
    }

    /// These give seconds. The new code shows that it runs by making a file.
    double TimeReload()
    {
        const fs::path sign = _root / fmt::format(".sign{}", ++_version);
        const auto reload = [&]
        {
            Save(0, fmt::format(R"(std::fclose(std::fopen("{}", "w"));)", sign.string()));
            while (!exists(sign))
                if (_game.wait_for(std::chrono::milliseconds(2)) == std::future_status::ready)
                    throw Error("the game ended:\n" + _game.get().output);
        };
        return TimeInNanoseconds(reload) / 1e9;
    }

    double TimeCrashReport()
    {
        const auto crash = [&]
        {
            Save(0, "Log::Info(\"{}\", GetComponent<Light>()->GetIntensity());");
            if (const std::string report = _game.get().output; report.find("Patrol0.h:21") == std::string::npos)
                throw Error("the crash was not reported:\n" + report);
        };
        return TimeInNanoseconds(crash) / 1e9;
    }

    /// Compiles the saved script and links it alone, with the flags, precompiled header and linker that Tenon uses.
    double TimeFloor() const
    {
        const ScriptToolchain tools = ScriptToolchain::OfEngine();
        Command compile = MakeCompileCommand({}, tools);
        const fs::path prefix = PrecompileHeader("tenon/Tenon.h", compile, _root, {}, tools);
        const std::string unit = _root / ".floor.cpp";
        WriteFileAtomically(unit, "#include \"scripts/Patrol0.h\"\n");
        compile = Join(compile, {"-Werror=invalid-pch", "-include", prefix, "-c", unit, "-o", unit + ".o"});
        Command link = Join(MakeLinkCommand(tools), {"-shared", unit + ".o", "-o", unit + ".so"});
        link.insert(link.end(), tools.libraries.begin(), tools.libraries.end());

        const auto build = [&]
        {
            for (const Command& step : {compile, link})
                if (const ProgramResult result = RunProgram(step); !result.succeeded)
                    throw Error(result.output);
        };
        return TimeInNanoseconds(build) / 1e9;
    }

private:
    void Save(int script, std::string_view once) const
    {
        std::ofstream(_root / fmt::format("scripts/Patrol{}.h", script)) << fmt::format(ScriptText, script, once);
    }

    fs::path _root = fs::temp_directory_path() / ("tenon-reload-" + ToString(RandomId()));
    std::future<ProgramResult> _game;
    int _version = 0;
};

} // namespace

void RunReloadBench()
{
    fmt::print(
        "From saving a script to its new code running, in median seconds. The floor is compiling and linking that\n"
        "file alone. The goals are 1.5 times the floor with 50 scripts, and 3 seconds with one.\n\n"
        "{:>8}{:>10}{:>10}{:>10}{:>16}\n",
        "scripts", "reload", "floor", "ratio", "crash report");
    for (const int scriptCount : {1, 50})
    {
        WatchedGame game(scriptCount);
        std::vector<double> reloads;
        std::vector<double> floors;
        for (int round = 0; round < Rounds; ++round)
        {
            floors.push_back(game.TimeFloor());
            reloads.push_back(game.TimeReload());
        }
        fmt::print("{:>8}{:>10.3f}{:>10.3f}{:>10.2f}{:>16.3f}\n", scriptCount, Median(reloads), Median(floors),
                   Median(reloads) / Median(floors), game.TimeCrashReport());
    }
}

} // namespace tenon::bench
