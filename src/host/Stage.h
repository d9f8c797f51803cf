#pragma once

#include "Game.h"
#include "Mixer.h"
#include "live/ObjectIndex.h"

#include <chrono>

namespace tenon::host
{

using Clock = std::chrono::steady_clock;

/// One world that the editor looks at, in Edit mode or playing, with what is selected in it.
class Stage
{
public:
    Stage(const Game& game, EngineMode mode);

    World& GetWorld() const { return *_world; }
    detail::WorldState& GetState() const { return detail::WorldState::Of(*_world); }
    ObjectIndex& GetIndex() { return _index; }
    bool IsPlaying() const { return _world->GetMode() != EngineMode::Edit; }

    /// Logs the problems. After an error the world is as it was.
    void Open(std::string fileName, std::string text);
    void Empty();
    void ReloadFiles(std::span<const std::string> paths);

    void Select(std::span<const ObjectId> objects);
    /// Of the first `most` that were selected, those that are still there.
    std::vector<GameObject*> GetSelection(std::size_t most = SIZE_MAX) const;

    /// Whether it changes with time alone. In Edit mode, selected particles do if they are `previewed`.
    bool IsRunning(bool previewed) const;
    void Tick(double seconds, bool previewed);
    void Step();

private:
    bool HasEditScripts() const;

    std::unique_ptr<World> _world;
    ObjectIndex _index;
    std::vector<Ref<GameObject>> _selection;
    std::vector<Ref<ParticleSystem>> _previewed;
    Mixer _mixer;
};

inline constexpr double UsualFrameSeconds = 1.0 / 60;

} // namespace tenon::host
