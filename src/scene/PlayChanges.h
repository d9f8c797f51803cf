#pragma once

#include "WorldState.h"

#include <map>

namespace tenon::detail
{

/// The world's settings that a game has changed since World::Play, which World::Stop puts back.
class PlayChanges final : public WorldSystem
{
public:
    /// Call before changing a setting. Only its first `undo` is kept.
    static void Note(const WorldState& world, std::string setting, std::function<void()> undo)
    {
        if (auto* changes = world.FindSystem<PlayChanges>(); changes != nullptr && changes->_isPlaying)
            changes->_undos.try_emplace(std::move(setting), std::move(undo));
    }

    void Begin() { _isPlaying = true; }

    void Undo()
    {
        _isPlaying = false;
        for (const auto& [setting, undo] : std::exchange(_undos, {}))
            undo();
    }

private:
    bool _isPlaying = false;
    std::map<std::string, std::function<void()>> _undos;
};

} // namespace tenon::detail
