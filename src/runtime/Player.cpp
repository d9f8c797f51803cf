#include "Player.h"

#include "Files.h"
#include "FrameBuilder.h"
#include "Image.h"
#include "LogSink.h"
#include "Mixer.h"
#include "Process.h"
#include "ProfileReport.h"
#include "Renderer.h"
#include "ScreenState.h"
#include "Window.h"
#include "WorldState.h"
#include "files/SceneDump.h"
#include "reload/HotReload.h"
#include "replay/Recorder.h"
#include "replay/Replay.h"

#include <tenon/core/Error.h>
#include <tenon/input/Cursor.h>
#include <tenon/input/Input.h>

#include <thread>

namespace tenon
{
namespace
{

constexpr double UsualDeltaTime = 1.0 / 60;
/// About 200 MB of trace, which is as much as a viewer opens with ease.
constexpr std::size_t MaxTraceSpans = 2'000'000;

class Player
{
public:
    Player(const Game& game, const PlayOptions& options)
        : _options(&options), _profiler(options.trace.empty() ? 0 : MaxTraceSpans)
    {
        // Before the graphics driver's libraries are loaded, which a headless run does without.
        const std::string build = IdentifyBuild();
        if (!options.replay.empty())
            _replay.emplace(options.replay, build);
        _world = game.CreateWorld(_replay ? _replay->GetStart().mode : options.mode);
        _state = &detail::WorldState::Of(*_world);
        _screen = &_state->GetSystem<detail::ScreenState>();
        _world->SetThreadCount(options.threads);

        const Project& project = game.GetProject();
        _input.size =
            _replay ? _replay->GetStart().size : options.size.value_or(ViewSize{project.width, project.height});
        OpenView(project.name);
        const std::filesystem::path scene = ChooseScene(game);
        if (!options.record.empty())
            _recorder.emplace(options.record, build,
                              RunStart{proximate(scene, project.root), _state->mode, _screen->quality, _input.size});
        _state->chooseSeed = [this](std::uint64_t given) { return ChooseSeed(given); };
        if (options.watch)
            _hotReload.emplace(game, *options.watch);

        if (!_world->OpenScene(scene.string()))
            throw AlreadyReported();
        if (options.stats || !options.trace.empty())
            _state->profiler = &_profiler;
    }

    void Run()
    {
        CatchInterrupt();
        _lastFrameTime = Clock::now();
        while (_frames != _options->frames && !_world->IsQuitRequested() && !WasInterrupted() && GatherInput())
        {
            if (_hotReload)
                _hotReload->Apply(*_world);
            const Profiler::Scope timing(_state->profiler, Profiler::Frame);
            Tick();
            if (_window)
                _mixer.Follow(*_world);
            Draw();
            ++_frames;
        }
        _state->profiler = nullptr;
        WriteResults();
        if (_replay && _replay->HasFailed())
            throw AlreadyReported();
    }

private:
    using Clock = std::chrono::steady_clock;

    void OpenView(const std::string& title)
    {
        Resize(_input.size);
        if (!_options->headless)
            _window.emplace(title, _input.size.width, _input.size.height);
        // Now, so that a missing driver is reported before a long run and not after it.
        if (_window || !_options->screenshot.empty())
            _renderer.emplace(_window ? &_window->GetSurface() : nullptr);
        const Quality suited = _renderer ? _renderer->GetDefaultQuality() : Quality::High;
        _screen->quality = _options->quality.value_or(_replay ? _replay->GetStart().quality : suited);
    }

    std::filesystem::path ChooseScene(const Game& game) const
    {
        if (_replay)
            return (game.GetProject().root / _replay->GetStart().scene).lexically_normal();
        return _options->scene.empty() ? game.GetSceneFile() : _state->scenes.FindFile(_options->scene);
    }

    std::uint64_t ChooseSeed(std::uint64_t given)
    {
        const std::uint64_t seed = _replay ? _replay->TakeSeed(given) : given;
        if (_recorder)
            _recorder->NoteSeed(seed);
        return seed;
    }

    void Resize(ViewSize size)
    {
        _screen->width = size.width;
        _screen->height = size.height;
    }

    /// False once the window has been closed, or the replay is over.
    bool GatherInput()
    {
        _input.events.clear();
        if (_window && !ReadWindow())
            return false;
        if (_replay)
        {
            const FrameInput* recorded = _replay->TakeFrame();
            if (recorded == nullptr)
                return false;
            _input = *recorded;
        }
        else
        {
            _input.size = IsShown() ? GetWindowSize() : _input.size;
            _input.seconds = NextDeltaTime();
        }
        if (_window ? _replay.has_value() : _hotReload.has_value())
            KeepRealTime();
        return true;
    }

    bool ReadWindow()
    {
        // A paused or replayed game must not keep the pointer.
        const bool isPlayed = _world->GetMode() != EngineMode::Pause && !_replay;
        _window->SetCursor(isPlayed ? Cursor::GetLockState() : CursorLockMode::None, !isPlayed || Cursor::IsVisible());
        return _window->PollEvents(_input.events);
    }

    ViewSize GetWindowSize() const { return {_window->GetWidth(), _window->GetHeight()}; }
    bool IsShown() const { return _window && _window->GetWidth() > 0 && _window->GetHeight() > 0; }

    double NextDeltaTime()
    {
        if (_options->deltaTime || !_window)
            return _options->deltaTime.value_or(UsualDeltaTime);
        const auto now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(_lastFrameTime, now);
        return _frames > 0 ? elapsed.count() : UsualDeltaTime;
    }

    /// Waits out the frame's length. Time that a slow frame lost is not made up.
    void KeepRealTime()
    {
        const std::chrono::duration<double> length(std::min(_input.seconds, 1.0));
        _lastFrameTime = std::max(_lastFrameTime + std::chrono::round<Clock::duration>(length), Clock::now());
        std::this_thread::sleep_until(_lastFrameTime);
    }

    void Tick()
    {
        if (_recorder)
            _recorder->NoteInput(_input);
        Resize(_input.size);
        std::ranges::for_each(_input.events, &Input::Inject);
        _world->Tick(_input.seconds);
        if (!_recorder && !_replay)
            return;
        const StateHash state = StateHash::Of(*_world);
        if (_recorder)
            _recorder->NoteState(state);
        if (_replay)
            _replay->CheckState(state);
    }

    const FramePacket& Describe()
    {
        const Profiler::Scope timing(_state->profiler, "Cull and batch");
        return _frameBuilder.Build(*_world);
    }

    void Draw()
    {
        if (!IsShown())
            return;
        // A replay's window may not be the size that the game is told.
        Resize(GetWindowSize());
        const FramePacket& packet = Describe();
        const Profiler::Scope timing(_state->profiler, "Draw and present");
        _renderer->Present(packet, _screen->width, _screen->height);
        Resize(_input.size);
    }

    void WriteResults()
    {
        if (!_options->dump.empty())
            WriteOutput(_options->dump, detail::DumpWorld(*_world));
        if (!_options->screenshot.empty())
            SavePng(_renderer->Capture(Describe(), _screen->width, _screen->height), _options->screenshot);
        if (!_options->trace.empty())
            WriteOutput(_options->trace, FormatTrace(_profiler));
        if (_profiler.GetSpans().size() == MaxTraceSpans)
            Log::Warn("the trace holds only the run's first {} spans", MaxTraceSpans);
        if (!_options->stats)
            return;
        // JSON on standard output must stay JSON.
        if (const std::string table = FormatStats(_profiler, _frames); _options->dump == "-" || _options->trace == "-")
            WriteLogLine(LogLevel::Info, std::string_view(table).substr(0, table.size() - 1));
        else
            WriteOutput("-", table);
    }

    const PlayOptions* _options;
    Profiler _profiler;
    std::optional<Window> _window;
    std::optional<Renderer> _renderer;
    /// These two outlast the world, whose last hooks may still set a seed.
    std::optional<Replay> _replay;
    std::optional<Recorder> _recorder;
    std::unique_ptr<World> _world;
    detail::WorldState* _state = nullptr;
    detail::ScreenState* _screen = nullptr;
    std::optional<HotReload> _hotReload;
    FrameBuilder _frameBuilder;
    Mixer _mixer;
    FrameInput _input;
    std::uint64_t _frames = 0;
    Clock::time_point _lastFrameTime;
};

} // namespace

void Play(const Game& game, const PlayOptions& options)
{
    if (std::error_code absent; !options.record.empty() && equivalent(options.record, options.replay, absent))
        throw Error(
            fmt::format("cannot record over '{}' while it is replayed; choose another name", options.record.string()));
    Player(game, options).Run();
}

void WriteOutput(const std::filesystem::path& file, std::string_view text)
{
    if (file != "-")
        WriteFileAtomically(file, text);
    else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(fmt::format("cannot write to standard output: {}", std::generic_category().message(errno)));
}

} // namespace tenon
