#pragma once

#include "Recording.h"

#include <fstream>

namespace tenon
{

/// Writes a replay as the game runs, so that it holds the frame in which the game crashed or was killed.
class Recorder
{
public:
    /// Throws an Error if the file cannot be written, or holds something other than a replay.
    Recorder(std::filesystem::path file, std::string_view build, const RunStart& start);

    void NoteSeed(std::uint64_t seed);
    /// Before and after the frame. These throw an Error once the file cannot be written.
    void NoteInput(const FrameInput& input);
    void NoteState(const StateHash& state);

private:
    void Write(const std::string& text);

    std::filesystem::path _file;
    std::ofstream _stream;
    ViewSize _lastSize;
};

} // namespace tenon
