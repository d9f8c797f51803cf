#pragma once

#include "AssetCheck.h"
#include "Coroutines.h"
#include "Destruction.h"
#include "Hierarchy.h"
#include "Jobs.h"
#include "Lifecycle.h"
#include "ParallelScripts.h"
#include "Profiler.h"
#include "SceneSet.h"
#include "Sockets.h"

#include <tenon/core/Log.h>
#include <tenon/scene/Time.h>
#include <tenon/scene/World.h>

#include <deque>
#include <filesystem>

namespace tenon::detail
{

class PrefabTemplates;

/// Times this close are the same moment, so that 0.02 given as a float is one fixed step and not a hair short of one.
inline constexpr double TimeTolerance = 1e-6;

/// A world's part of a module further down the list, such as input.
class WorldSystem
{
public:
    virtual ~WorldSystem() = default;

    /// First in every frame, paused ones too.
    virtual void BeginFrame() {}
    /// Between frames, after some assets have been given new contents.
    virtual void OnAssetsReloaded(WorldState& /*world*/) {}
};

/// What a frame asks of physics.
class Simulation
{
public:
    virtual ~Simulation() = default;

    /// These two come once in each frame, however many steps it has.
    virtual void BeforeFixedSteps() = 0;
    virtual void AfterFixedSteps() = 0;
    /// After each FixedUpdate.
    virtual void Step() = 0;
    /// As for a WorldSystem.
    virtual void OnAssetsReloaded() = 0;
};

/// Tags by number, so that an object holds two bytes and not a string.
class TagTable
{
public:
    /// Adds it if it is new. Throws when there are too many.
    std::uint16_t NumberOf(std::string_view tag);
    const std::string& NameOf(std::uint16_t number) const { return _names[number]; }

private:
    std::deque<std::string> _names{"Untagged"};
    std::unordered_map<std::string_view, std::uint16_t> _numbers{{_names[0], 0}};
};

/// All that a World owns, open to the engine's modules.
struct WorldState
{
    WorldState(World& world, EngineMode firstMode, std::filesystem::path root);

    /// Throws if there is no World.
    static WorldState& Current();
    static WorldState& Of(World& world) { return *world._state; }
    static WorldState& Of(const Component& component) { return Node::Of(component.GetTransform()).GetWorld(); }

    /// Null until GetSystem has made it.
    template <class System>
    System* FindSystem() const
    {
        for (const std::unique_ptr<WorldSystem>& system : systems)
            if (const WorldSystem& candidate = *system; typeid(candidate) == typeid(System))
                return static_cast<System*>(system.get());
        return nullptr;
    }

    template <class System>
    System& GetSystem()
    {
        auto* system = FindSystem<System>();
        return system != nullptr ? *system : static_cast<System&>(*systems.emplace_back(std::make_unique<System>()));
    }

    World& owner;
    /// Becomes current again when this world ends, if it is still there.
    WorldState* previousCurrent = nullptr;
    EngineMode mode;
    std::filesystem::path rootFolder;
    AssetCheck checkAsset;
    /// Apart from `systems`, because it is looked up for everything drawn, and a parallel script may cause it to be
    /// made.
    std::unique_ptr<WorldSystem> assetLibrary;
    /// Null until the first collider or body.
    std::unique_ptr<Simulation> physics;
    /// Not owned; null unless frames are being timed.
    Profiler* profiler = nullptr;
    bool inFrame = false;
    bool quitRequested = false;

    Clock clock;
    std::uint64_t randomSeed = 0;
    std::uint64_t randomStream = 0;
    /// If set, it sees what the game gives Random::SetSeed, and returns the seed to use.
    std::function<std::uint64_t(std::uint64_t)> chooseSeed;
    TagTable tags;
    std::array<std::string, LayerCount> layerNames{"Default"};
    std::vector<std::unique_ptr<WorldSystem>> systems;

    Jobs jobs;
    ChunkNumbers chunkNumbers;
    Generations generations;
    ObjectStore objects{*this, chunkNumbers, generations};
    ComponentStore components{objects, chunkNumbers, generations};
    Hierarchy hierarchy;
    Sockets sockets;
    Lifecycle lifecycle{*this};
    Destruction destruction{*this};
    ParallelScripts parallel{*this};
    Coroutines coroutines{*this};
    SceneSet scenes{*this};
    /// Null until a script instantiates a prefab.
    std::shared_ptr<PrefabTemplates> prefabs;
};

} // namespace tenon::detail
