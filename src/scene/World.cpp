#include "Frame.h"
#include "PlayChanges.h"
#include "RepeatedErrors.h"
#include "TypeRegistry.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace detail
{
namespace
{

constinit Clock clockOfNoWorld;
constinit WorldState* currentWorld = nullptr;

/// Oldest first.
std::vector<WorldState*>& AllWorlds()
{
    static std::vector<WorldState*> worlds;
    return worlds;
}

void SetCurrent(WorldState* world)
{
    currentWorld = world;
    currentClock = world != nullptr ? &world->clock : &clockOfNoWorld;
}

/// For what may only be done between frames: makes the world current, and refuses to be entered from its own hooks.
class BetweenFrames
{
public:
    BetweenFrames(WorldState& world, std::string_view action) : _world(&world)
    {
        if (world.inFrame || world.lifecycle.IsInHook())
            throw Error(fmt::format("World::{} cannot be called from a script's hook", action));
        world.inFrame = true;
        SetCurrent(&world);
    }

    BetweenFrames(const BetweenFrames&) = delete;
    BetweenFrames& operator=(const BetweenFrames&) = delete;
    ~BetweenFrames() { _world->inFrame = false; }

private:
    WorldState* _world;
};

void RestartClock(Clock& clock)
{
    Clock fresh;
    fresh.fixedStep = clock.fixedStep;
    clock = fresh;
}

void BeginNotingChanges(WorldState& world)
{
    world.GetSystem<PlayChanges>().Begin();
    const auto undo = [&world, step = world.clock.fixedStep, seed = world.randomSeed, stream = world.randomStream]
    {
        world.clock.fixedStep = step;
        world.randomSeed = seed;
        world.randomStream = stream;
    };
    PlayChanges::Note(world, "time and chance", undo);
}

} // namespace

constinit Clock* currentClock = &clockOfNoWorld;

WorldState::WorldState(World& world, EngineMode firstMode, std::filesystem::path root)
    : owner(world), mode(firstMode), rootFolder(std::move(root))
{
}

WorldState& WorldState::Current()
{
    if (currentWorld == nullptr) [[unlikely]]
        throw Error("there is no World yet: static initialisers run too early to use the engine");
    return *currentWorld;
}

std::uint16_t TagTable::NumberOf(std::string_view tag)
{
    if (tag.empty())
        return 0;
    if (const auto found = _numbers.find(tag); found != _numbers.end())
        return found->second;
    if (_names.size() > UINT16_MAX)
        throw Error(fmt::format("cannot add the tag '{}': the limit is {} different tags", tag, UINT16_MAX));
    const auto number = static_cast<std::uint16_t>(_names.size());
    _numbers.emplace(_names.emplace_back(tag), number);
    return number;
}

} // namespace detail

World::World(EngineMode mode, std::string_view rootFolder)
    : _state(std::make_unique<detail::WorldState>(*this, mode, rootFolder))
{
    detail::TypeRegistry::GetInstance().GetProblems().Flush();
    detail::AllWorlds().push_back(_state.get());
    _state->previousCurrent = detail::currentWorld;
    MakeCurrent();
}

World::~World()
{
    detail::WorldState* next = detail::currentWorld != _state.get() ? detail::currentWorld : _state->previousCurrent;
    MakeCurrent();
    _state->inFrame = true;
    _state->scenes.DestroyEverything();
    _state->prefabs = nullptr;

    std::vector<detail::WorldState*>& worlds = detail::AllWorlds();
    std::erase(worlds, _state.get());
    if (std::ranges::find(worlds, next) == worlds.end())
        next = worlds.empty() ? nullptr : worlds.back();
    detail::SetCurrent(next);
}

World& World::GetCurrent()
{
    return detail::WorldState::Current().owner;
}

void World::MakeCurrent()
{
    detail::SetCurrent(_state.get());
}

bool World::OpenScene(std::string_view path, LoadSceneMode mode)
{
    const detail::BetweenFrames guard(*_state, "OpenScene");
    return _state->scenes.Load(path, mode);
}

void World::Tick(double seconds)
{
    const detail::BetweenFrames guard(*_state, "Tick");
    if (_state->mode == EngineMode::Pause)
        RunPausedFrame(*_state);
    else
        RunFrame(*_state, seconds);
}

EngineMode World::GetMode() const
{
    return _state->mode;
}

void World::Play()
{
    if (_state->mode != EngineMode::Edit)
    {
        _state->mode = EngineMode::Play;
        return;
    }
    const detail::BetweenFrames guard(*_state, "Play");
    _state->scenes.TakeSnapshot();
    detail::BeginNotingChanges(*_state);
    detail::ForgetLoggedErrors(*_state);
    _state->prefabs = nullptr;
    detail::RestartClock(_state->clock);
    _state->mode = EngineMode::Play;
    _state->lifecycle.SyncEverything();
}

void World::Pause()
{
    if (!_state->parallel.Queue([this] { Pause(); }) && _state->mode == EngineMode::Play)
        _state->mode = EngineMode::Pause;
}

void World::Step(double seconds)
{
    const detail::BetweenFrames guard(*_state, "Step");
    if (_state->mode != EngineMode::Pause)
        return;
    _state->mode = EngineMode::Play;
    RunFrame(*_state, seconds);
    _state->mode = EngineMode::Pause;
}

void World::Stop()
{
    const detail::BetweenFrames guard(*_state, "Stop");
    if (_state->mode == EngineMode::Edit)
        return;
    _state->scenes.DestroyEverything();
    detail::RestartClock(_state->clock);
    _state->mode = EngineMode::Edit;
    _state->quitRequested = false;
    _state->GetSystem<detail::PlayChanges>().Undo();
    _state->scenes.RestoreSnapshot();
}

void World::RequestQuit()
{
    if (!_state->parallel.Queue([this] { RequestQuit(); }))
        _state->quitRequested = true;
}

bool World::IsQuitRequested() const
{
    return _state->quitRequested;
}

void World::SetThreadCount(int count)
{
    if (!_state->parallel.Queue([this, count] { SetThreadCount(count); }))
        _state->jobs.SetThreadCount(count);
}

} // namespace tenon
