#pragma once

#include "Diagnostics.h"
#include "Recording.h"

// The replay file's lines. docs/replay.md describes them.

namespace tenon
{

inline constexpr std::string_view ReplaySignature = "tenon-replay";
inline constexpr int ReplayFormatVersion = 1;

std::string SpellStart(std::string_view build, const RunStart& start);
std::string SpellSeed(std::uint64_t seed);
/// The size is left out while it is `lastSize`.
std::string SpellFrame(const FrameInput& frame, ViewSize lastSize);
std::string SpellState(const StateHash& state);

/// Notes the first problem, and then returns nothing. A last line that was cut off is passed over.
std::optional<Recording> ParseRecording(std::string_view text, const std::string& fileName, Diagnostics& diagnostics);

} // namespace tenon
