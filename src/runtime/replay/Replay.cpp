#include "Replay.h"

#include "Files.h"
#include "Game.h"
#include "ReplayText.h"

#include <fmt/format.h>

namespace tenon
{
namespace
{

std::string DescribeDifference(const StateHash& a, const StateHash& b)
{
    std::vector<std::string_view> parts;
    if (a.objects != b.objects)
        parts.emplace_back("objects or their transforms");
    if (a.fields != b.fields)
        parts.emplace_back("scripts' fields");
    if (a.services != b.services)
        parts.emplace_back("random numbers, time scale or quitting");
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace

Replay::Replay(const std::filesystem::path& file, std::string_view build) : _fileName(file.string())
{
    Diagnostics diagnostics;
    std::optional<Recording> recording = ParseRecording(ReadFile(file), _fileName, diagnostics);
    diagnostics.Flush();
    if (!recording)
        throw AlreadyReported();
    _recording = std::move(*recording);
    _isSameBuild = _recording.build == build;
}

const FrameInput* Replay::TakeFrame()
{
    return _framesTaken < _recording.frames.size() ? &_recording.frames[_framesTaken++].input : nullptr;
}

std::uint64_t Replay::TakeSeed(std::uint64_t given)
{
    return _seedsTaken < _recording.seeds.size() ? _recording.seeds[_seedsTaken++] : given;
}

void Replay::CheckState(const StateHash& state)
{
    const std::optional<StateHash>& recorded = _recording.frames[_framesTaken - 1].state;
    if (!recorded || *recorded == state || std::exchange(_hasDiverged, true))
        return;
    const std::string message = fmt::format(
        "the replay diverges in frame {} (in {}); {}", _framesTaken, DescribeDifference(*recorded, state),
        _isSameBuild ? "a scene or asset has changed, or a script depends on something that is not recorded, "
                       "such as the clock, a file or an address"
                     : "it was recorded on another build");
    Diagnostics diagnostics;
    if (_isSameBuild)
        diagnostics.Error({_fileName}, message);
    else
        diagnostics.Warn({_fileName}, message);
    diagnostics.Flush();
}

} // namespace tenon
