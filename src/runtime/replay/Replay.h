#pragma once

#include "Recording.h"

namespace tenon
{

/// Feeds a recording to a game, and watches for the first frame that comes out differently.
class Replay
{
public:
    /// Logs the file's problems, and throws if it cannot be played. `build` is the one that is running.
    Replay(const std::filesystem::path& file, std::string_view build);

    const RunStart& GetStart() const { return _recording.start; }

    /// Null after the last.
    const FrameInput* TakeFrame();
    /// What the game gave Random::SetSeed at this point when it was recorded.
    std::uint64_t TakeSeed(std::uint64_t given);
    /// After the frame that was taken. The first that differs is logged.
    void CheckState(const StateHash& state);

    /// Whether it diverged on the very build that recorded it.
    bool HasFailed() const { return _hasDiverged && _isSameBuild; }

private:
    std::string _fileName;
    Recording _recording;
    std::size_t _framesTaken = 0;
    std::size_t _seedsTaken = 0;
    bool _isSameBuild = false;
    bool _hasDiverged = false;
};

} // namespace tenon
