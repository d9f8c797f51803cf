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

#include <tenon/core/Error.h>
#include <tenon/input/Cursor.h>
#include <tenon/input/Input.h>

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
        : _options(&options), _profiler(options.trace.empty() ? 0 : MaxTraceSpans),
          _world(game.CreateWorld(options.mode)), _state(&detail::WorldState::Of(*_world)),
          _screen(&_state->GetSystem<detail::ScreenState>())
    {
        const ViewSize size = options.size.value_or(ViewSize{game.GetProject().width, game.GetProject().height});
        _screen->width = size.width;
        _screen->height = size.height;
        if (!options.headless)
            _window.emplace(game.GetProject().name, size.width, size.height);
        // Now, so that a missing driver is reported before a long run and not after it.
        if (_window || !options.screenshot.empty())
            _renderer.emplace(_window ? &_window->GetSurface() : nullptr);
        _screen->quality = options.quality.value_or(_renderer ? _renderer->GetDefaultQuality() : Quality::High);

        _world->SetThreadCount(options.threads);
        const std::filesystem::path scene =
            options.scene.empty() ? game.GetSceneFile() : _state->scenes.FindFile(options.scene);
        if (!_world->OpenScene(scene.string()))
            throw AlreadyReported();
        if (options.stats || !options.trace.empty())
            _state->profiler = &_profiler;
    }

    void Run()
    {
        CatchInterrupt();
        while (_frames != _options->frames && !_world->IsQuitRequested() && !WasInterrupted() && ReadWindow())
        {
            const Profiler::Scope timing(_state->profiler, Profiler::Frame);
            _world->Tick(NextDeltaTime());
            if (_window)
                _mixer.Follow(*_world);
            Draw();
            ++_frames;
        }
        _state->profiler = nullptr;
        WriteResults();
    }

private:
    /// False once it has been closed.
    bool ReadWindow()
    {
        if (!_window)
            return true;
        // A paused game must not keep the pointer.
        const bool isPlaying = _world->GetMode() != EngineMode::Pause;
        _window->SetCursor(isPlaying ? Cursor::GetLockState() : CursorLockMode::None,
                           !isPlaying || Cursor::IsVisible());
        _events.clear();
        const bool isOpen = _window->PollEvents(_events);
        std::ranges::for_each(_events, &Input::Inject);
        if (IsShown())
        {
            _screen->width = _window->GetWidth();
            _screen->height = _window->GetHeight();
        }
        return isOpen;
    }

    bool IsShown() const { return _window && _window->GetWidth() > 0 && _window->GetHeight() > 0; }

    double NextDeltaTime()
    {
        if (_options->deltaTime || !_window)
            return _options->deltaTime.value_or(UsualDeltaTime);
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(_lastFrameTime, now);
        return _frames > 0 ? elapsed.count() : UsualDeltaTime;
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
        const FramePacket& packet = Describe();
        const Profiler::Scope timing(_state->profiler, "Draw and present");
        _renderer->Present(packet, _screen->width, _screen->height);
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
    std::unique_ptr<World> _world;
    detail::WorldState* _state;
    detail::ScreenState* _screen;
    FrameBuilder _frameBuilder;
    Mixer _mixer;
    std::vector<InputEvent> _events;
    std::uint64_t _frames = 0;
    std::chrono::steady_clock::time_point _lastFrameTime;
};

} // namespace

void Play(const Game& game, const PlayOptions& options)
{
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
