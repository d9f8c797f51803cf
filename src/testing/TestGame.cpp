#include <tenon/testing/TestGame.h>

#include "Crash.h"
#include "FrameBuilder.h"
#include "Game.h"
#include "GameLog.h"
#include "Image.h"
#include "InputSystem.h"
#include "Process.h"
#include "Renderer.h"
#include "ScreenState.h"
#include "Spelling.h"
#include "WorldState.h"
#include "replay/Recorder.h"
#include "replay/Replay.h"

#include <tenon/core/Error.h>
#include <tenon/input/Input.h>
#include <tenon/ui/Button.h>
#include <tenon/ui/Text.h>
#include <tenon/ui/UIImage.h>

#include <cmath>

namespace tenon
{
namespace
{

bool hasScriptsLinkedIn = false;

[[noreturn]] void Refuse(std::source_location caller, std::string_view problem)
{
    throw Error(fmt::format("{}:{}: {}", caller.file_name(), caller.line(), problem));
}

} // namespace

struct TestGame::State
{
    /// Made current, as several games may be alive.
    detail::WorldState& Enter()
    {
        log.Listen();
        world->MakeCurrent();
        return detail::WorldState::Of(*world);
    }

    detail::ScreenState& GetScreen() { return Enter().GetSystem<detail::ScreenState>(); }

    void Inject(const InputEvent& event)
    {
        Enter();
        Input::Inject(event);
    }

    std::int64_t CountFrames(double seconds) const
    {
        if (!(seconds >= 0 && seconds / frameTime < 1e15))
            throw Error(fmt::format("cannot step for {} seconds", seconds));
        return std::llround(seconds / frameTime);
    }

    std::filesystem::path FindScene(std::string_view name)
    {
        return name.empty() ? startScene : Enter().scenes.FindFile(name);
    }

    void OpenScene(const std::filesystem::path& file, std::source_location caller)
    {
        if (!world->OpenScene(file.string()))
            Refuse(caller, fmt::format("cannot load the scene '{}'", file.string()));
        hasBegun = true;
    }

    void Tick(double seconds)
    {
        const std::vector<InputEvent>& waiting = Enter().GetSystem<detail::InputSystem>().GetWaiting();
        if (recorder)
            recorder->NoteInput({{waiting.begin() + ownEvents, waiting.end()}, GetViewSize(), seconds});
        world->Tick(seconds);
        ownEvents = std::ssize(waiting);
        hasBegun = true;
    }

    ViewSize GetViewSize() { return {GetScreen().width, GetScreen().height}; }

    void RequireNewGame(std::source_location caller) const
    {
        if (hasBegun)
            Refuse(caller, "a replay begins with a new game, and this one has loaded a scene or stepped");
    }

    GameLog log;
    std::optional<Renderer> renderer;
    std::filesystem::path root;
    std::filesystem::path startScene;
    /// These two outlast the world, whose last hooks may still set a seed.
    std::optional<Recorder> recorder;
    std::optional<Replay> replay;
    std::unique_ptr<World> world;
    FrameBuilder frameBuilder;
    double frameTime = 1.0 / 60;
    Vec2 mousePosition;
    bool hasBegun = false;
    /// How many of the waiting events the game injected itself, as it will again in a replay.
    std::ptrdiff_t ownEvents = 0;
};

TestGame::TestGame(std::string_view project) : _state(std::make_unique<State>())
{
    const Game game(project);
    if (!hasScriptsLinkedIn)
        game.LoadScripts();
    _state->root = game.GetProject().root;
    _state->startScene = game.GetSceneFile();
    _state->world = game.CreateWorld(EngineMode::Play);
}

TestGame::~TestGame()
{
    EndGame();
}

void TestGame::EndGame()
{
    _state->log.Listen();
    _state->world = nullptr;
}

void TestGame::LoadScene(std::string_view name, std::source_location caller)
{
    _state->Enter();
    if (_state->recorder)
        Refuse(caller, "a replay holds only input, so a test that records one cannot load another scene");
    _state->OpenScene(_state->FindScene(name), caller);
}

GameObject* TestGame::Find(std::string_view name, std::source_location caller) const
{
    const detail::WorldState& world = _state->Enter();
    if (GameObject* active = GameObject::Find(name))
        return active;
    std::vector<std::string> names;
    for (const detail::Node root : world.scenes.GetAllRoots())
    {
        for (detail::Node node = root; node; node = NextDescendant(root, node, true))
        {
            GameObject* object = node.GetObject();
            if (object->GetName() == name)
                return object;
            names.emplace_back(object->GetName());
        }
    }
    Refuse(caller, fmt::format("there is no object '{}'{}", name,
                               names.empty() ? "; call LoadScene first" : DidYouMean(name, names)));
}

void TestGame::RefuseMissingComponent(std::string_view name, const std::type_info& type, std::source_location caller)
{
    Refuse(caller, fmt::format("'{}' has no {}", name, detail::NameOfType(type)));
}

void TestGame::Step(int frames)
{
    if (frames < 0)
        throw Error(fmt::format("cannot step {} frames", frames));
    _state->Enter();
    for (int frame = 0; frame < frames; ++frame)
        _state->Tick(_state->frameTime);
}

void TestGame::StepSeconds(double seconds)
{
    for (std::int64_t left = _state->CountFrames(seconds); left > 0; --left)
        Step();
}

bool TestGame::StepUntil(FunctionRef<bool()> condition, double maxSeconds)
{
    _state->Enter();
    for (std::int64_t left = _state->CountFrames(maxSeconds); !condition(); --left)
    {
        if (left == 0)
            return false;
        Step();
    }
    return true;
}

void TestGame::SetFrameTime(double seconds)
{
    if (!(seconds > 0) || std::isinf(seconds))
        throw Error(fmt::format("a frame cannot last {} seconds", seconds));
    _state->frameTime = seconds;
}

void TestGame::SetViewSize(int width, int height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > MaxWindowSide)
        throw Error(fmt::format("a view cannot be {}x{}; each side is from 1 to {}", width, height, MaxWindowSide));
    _state->GetScreen().width = width;
    _state->GetScreen().height = height;
}

void TestGame::Press(KeyCode key)
{
    _state->Inject(KeyEvent{key, true});
}

void TestGame::Release(KeyCode key)
{
    _state->Inject(KeyEvent{key, false});
}

void TestGame::Press(MouseButton button)
{
    _state->Inject(MouseButtonEvent{button, true});
}

void TestGame::Release(MouseButton button)
{
    _state->Inject(MouseButtonEvent{button, false});
}

void TestGame::Press(GamepadButton button, int gamepad)
{
    _state->Inject(GamepadButtonEvent{button, true, gamepad});
}

void TestGame::Release(GamepadButton button, int gamepad)
{
    _state->Inject(GamepadButtonEvent{button, false, gamepad});
}

void TestGame::MoveMouse(const Vec2& position)
{
    _state->Inject(MouseMoveEvent{position, position - std::exchange(_state->mousePosition, position)});
}

void TestGame::Click(std::string_view name, std::source_location caller)
{
    const GameObject* object = Find(name, caller);
    const UIElement* element = object->GetComponent<Button>();
    element = element != nullptr ? element : object->GetComponent<UIImage>();
    element = element != nullptr ? element : object->GetComponent<Text>();
    if (element == nullptr)
        Refuse(caller, fmt::format("'{}' has no Button, UIImage or Text to click", name));
    MoveMouse(element->GetScreenRect().GetCenter());
    Tap(MouseButton::Left);
}

void TestGame::RecordReplay(std::string_view file, std::string_view scene, std::source_location caller)
{
    _state->RequireNewGame(caller);
    const std::filesystem::path sceneFile = _state->FindScene(scene);
    const RunStart start{proximate(sceneFile, _state->root), EngineMode::Play, _state->GetScreen().quality,
                         _state->GetViewSize()};
    Recorder& recorder = _state->recorder.emplace(file, IdentifyBuild(), start);
    _state->Enter().chooseSeed = [&recorder](std::uint64_t seed)
    {
        recorder.NoteSeed(seed);
        return seed;
    };
    _state->OpenScene(sceneFile, caller);
}

void TestGame::PlayReplay(std::string_view file, std::source_location caller)
{
    _state->RequireNewGame(caller);
    detail::WorldState& world = _state->Enter();
    Replay& replay = _state->replay.emplace(file, IdentifyBuild());
    const RunStart& start = replay.GetStart();
    if (start.mode != EngineMode::Play)
        Refuse(caller, fmt::format("'{}' was not recorded in Play mode", file));
    world.chooseSeed = [&replay](std::uint64_t given) { return replay.TakeSeed(given); };
    _state->GetScreen().quality = start.quality;
    SetViewSize(start.size.width, start.size.height);
    _state->OpenScene((_state->root / start.scene).lexically_normal(), caller);
    while (const FrameInput* frame = replay.TakeFrame())
    {
        SetViewSize(frame->size.width, frame->size.height);
        std::ranges::for_each(frame->events, &Input::Inject);
        _state->Tick(frame->seconds);
    }
}

const std::vector<std::string>& TestGame::GetLog() const
{
    return _state->log.lines;
}

std::vector<std::string> TestGame::TakeErrors()
{
    return std::exchange(_state->log.errors, {});
}

void TestGame::SaveScreenshot(std::string_view file)
{
    const detail::ScreenState& screen = _state->GetScreen();
    if (!_state->renderer)
        _state->renderer.emplace();
    SavePng(_state->renderer->Capture(_state->frameBuilder.Build(*_state->world), screen.width, screen.height), file);
}

World& TestGame::GetWorld() const
{
    return *_state->world;
}

void detail::PrepareTestProgram()
{
    hasScriptsLinkedIn = true;
    CatchCrashes();
}

} // namespace tenon
