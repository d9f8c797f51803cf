#pragma once

#include <tenon/scene/SceneManager.h>

namespace tenon
{

enum class EngineMode : std::uint8_t
{
    /// Only what is drawn, and scripts marked RunInEditMode, are live. Nothing simulates.
    Edit,
    Play,
    /// Time stands still, and frames call no script.
    Pause
};

/// Owns every object, scene and service of one game. Time, Input, SceneManager and the like speak of the current
/// World: the newest, or the one being ticked. Use all worlds from one thread.
class World
{
public:
    /// Begins with one empty scene. Scenes and assets are found under `rootFolder`.
    explicit World(EngineMode mode = EngineMode::Play, std::string_view rootFolder = ".");
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    /// Destroys every object, with its hooks.
    ~World();

    /// Throws if there is none.
    static World& GetCurrent();
    void MakeCurrent();

    /// Loads a scene file at once, between frames. If it is bad, logs why, changes nothing and returns false.
    bool OpenScene(std::string_view path, LoadSceneMode mode = LoadSceneMode::Single);

    /// Runs one frame, `seconds` after the last, up to the point of drawing it.
    void Tick(double seconds);

    EngineMode GetMode() const;
    /// From Edit, remembers the scenes for Stop and wakes the game. From Pause, resumes it.
    void Play();
    /// From Play. A script may call it: the frame is finished first.
    void Pause();
    /// From Pause, plays exactly one frame.
    void Step(double seconds);
    /// Ends the game, and goes to Edit with the scenes as they were before Play. Between frames only.
    void Stop();

    /// Asks whoever ticks this World to stop after this frame.
    void RequestQuit();
    bool IsQuitRequested() const;

    /// How many threads may share the matrix pass and parallel scripts; 0 means one for each core, the default.
    /// Results are the same for any number.
    void SetThreadCount(int count);

private:
    friend struct detail::WorldState;

    std::unique_ptr<detail::WorldState> _state;
};

} // namespace tenon
