#include "Recorder.h"

#include "Paths.h"
#include "ReplayText.h"

#include <tenon/core/Error.h>

#include <iomanip>

namespace tenon
{

Recorder::Recorder(std::filesystem::path file, std::string_view build, const RunStart& start)
    : _file(std::move(file)), _lastSize(start.size)
{
    std::string word;
    if (IsFile(_file) && std::ifstream(_file) >> std::setw(64) >> word && word != ReplaySignature)
        throw Error(fmt::format("cannot record over '{}', which is not a replay; choose another name", _file.string()));
    _stream.open(_file, std::ios::binary);
    Write(SpellStart(build, start));
}

void Recorder::NoteSeed(std::uint64_t seed)
{
    _stream << SpellSeed(seed) << std::flush;
}

void Recorder::NoteInput(const FrameInput& input)
{
    Write(SpellFrame(input, std::exchange(_lastSize, input.size)));
}

void Recorder::NoteState(const StateHash& state)
{
    Write(SpellState(state));
}

void Recorder::Write(const std::string& text)
{
    if (!(_stream << text << std::flush))
        throw Error(fmt::format("cannot record to '{}': {}", _file.string(), std::generic_category().message(errno)));
}

} // namespace tenon
