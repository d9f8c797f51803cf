#include "Targets.h"

#include "replay/ReplayText.h"

namespace tenon::fuzz
{
namespace
{

std::string Spell(const Recording& recording)
{
    std::string text = SpellStart("build", recording.start);
    for (const std::uint64_t seed : recording.seeds)
        text += SpellSeed(seed);
    ViewSize size = recording.start.size;
    for (const auto& [input, state] : recording.frames)
    {
        text += SpellFrame(input, size) + (state ? SpellState(*state) : "");
        size = input.size;
    }
    return text;
}

} // namespace

bool ReadReplay(std::string_view input)
{
    Diagnostics diagnostics;
    const std::optional<Recording> recording = ParseRecording(input, "a.replay", diagnostics);
    if (!recording)
        return false;
    const std::string text = Spell(*recording);
    const std::optional<Recording> again = ParseRecording(text, "a.replay", diagnostics);
    Promise(again && Spell(*again) == text, "a replay that is read can be recorded and read again", text);
    return true;
}

} // namespace tenon::fuzz
