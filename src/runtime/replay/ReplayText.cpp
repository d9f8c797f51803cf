#include "ReplayText.h"

#include "ConflictMarkers.h"
#include "ScalarText.h"
#include "Spelling.h"

#include <tenon/core/Error.h>
#include <tenon/reflect/ValueTraits.h>

#include <algorithm>
#include <charconv>

namespace tenon
{
namespace
{

/// In the order of InputEvent's alternatives.
constexpr std::array<std::string_view, std::variant_size_v<InputEvent>> EventWords{
    "key", "mouse-button", "mouse-move", "mouse-scroll", "pad-connected", "pad-button", "pad-axis"};

auto PartsOf(KeyEvent& event)
{
    return std::tie(event.key, event.down);
}

auto PartsOf(MouseButtonEvent& event)
{
    return std::tie(event.button, event.down);
}

auto PartsOf(MouseMoveEvent& event)
{
    return std::tie(event.position.x, event.position.y, event.delta.x, event.delta.y);
}

auto PartsOf(MouseScrollEvent& event)
{
    return std::tie(event.delta.x, event.delta.y);
}

auto PartsOf(GamepadConnectionEvent& event)
{
    return std::tie(event.gamepad, event.connected);
}

auto PartsOf(GamepadButtonEvent& event)
{
    return std::tie(event.gamepad, event.button, event.down);
}

auto PartsOf(GamepadAxisEvent& event)
{
    return std::tie(event.gamepad, event.axis, event.value);
}

template <class... Values>
std::string Line(std::string_view word, const Values&... values)
{
    std::string line(word);
    ((line += ' ' + FormatScalar(detail::ValueTraits<Values>::Get(), &values)), ...);
    return line + '\n';
}

std::string SpellEvent(InputEvent event)
{
    const auto spell = [&](const auto&... parts) { return Line(EventWords[event.index()], parts...); };
    return std::visit([&](auto& any) { return std::apply(spell, PartsOf(any)); }, event);
}

template <std::size_t... Indices>
InputEvent MakeEvent(std::size_t index, std::index_sequence<Indices...> /*all*/)
{
    return std::array{InputEvent(std::in_place_index<Indices>)...}[index];
}

/// Its methods throw an Error about the line in hand.
class RecordingReader
{
public:
    void ReadLine(std::string_view line)
    {
        _rest = Trim(line);
        if (_rest.empty() || _rest.starts_with('#'))
            return;
        _word = TakeWord();
        if (!std::exchange(_hasSignature, true))
            ReadSignature();
        else if (!ReadStart() && !ReadFrame() && !ReadEvent())
            throw Error(fmt::format("a replay has no line '{:.40}'{}", _word,
                                    DidYouMean(_word, std::vector<std::string>(EventWords.begin(), EventWords.end()))));
    }

    Recording Finish()
    {
        if (_recording.start.scene.empty() || _recording.start.size == ViewSize())
            throw Error(_hasSignature ? "it must give a `scene` and a `size` before its first frame" : "it is empty");
        return std::move(_recording);
    }

private:
    std::string_view TakeWord()
    {
        const std::string_view word = _rest.substr(0, _rest.find_first_of(" \t"));
        _rest = Trim(_rest.substr(word.size()));
        return word;
    }

    template <class... Values>
    void Read(Values&... values)
    {
        const auto read = [this]<class Value>(Value& value)
        {
            const std::string_view text = TakeWord();
            if (text.empty())
                throw Error(fmt::format("`{}` takes {} values, and has fewer", _word, sizeof...(Values)));
            if (const std::string problem = ParseScalar(detail::ValueTraits<Value>::Get(), text, &value);
                !problem.empty())
                throw Error(fmt::format("{}: '{:.40}' {}", _word, text, problem));
        };
        (read(values), ...);
        if (!_rest.empty())
            throw Error(fmt::format("`{}` takes {} values, and has more", _word, sizeof...(Values)));
    }

    /// For one that a number must not stand in for.
    template <class Enum>
    void ReadNamed(Enum& value)
    {
        Read(value);
        if (std::ranges::count(detail::EnumeratorsOf<Enum>(), static_cast<int>(value), &detail::Enumerator::value) == 0)
            throw Error(fmt::format("there is no {} {}", _word, static_cast<int>(value)));
    }

    void ReadSignature()
    {
        if (_word != ReplaySignature)
            throw Error(
                fmt::format("it is not a replay, which begins with `{} {}`", ReplaySignature, ReplayFormatVersion));
        unsigned version = 0;
        Read(version);
        if (version != ReplayFormatVersion)
            throw Error(fmt::format("it has version {}, and this Tenon reads version {}; use a newer Tenon", version,
                                    ReplayFormatVersion));
    }

    bool ReadStart()
    {
        if (_word == "build")
            Read(_recording.build);
        else if (_word == "scene")
            _recording.start.scene = _rest;
        else if (_word == "mode")
            ReadNamed(_recording.start.mode);
        else if (_word == "quality")
            ReadNamed(_recording.start.quality);
        else
            return false;
        if (!_recording.frames.empty())
            throw Error(fmt::format("`{}` belongs before the first frame", _word));
        return true;
    }

    bool ReadFrame()
    {
        if (_word == "seed")
            Read(_recording.seeds.emplace_back());
        else if (_word == "size")
        {
            Read(_next.size.width, _next.size.height);
            if (const auto [low, high] = std::minmax(_next.size.width, _next.size.height);
                low < 1 || high > MaxWindowSide)
                throw Error(fmt::format("each side of a size is from 1 to {}", MaxWindowSide));
            if (_recording.start.size == ViewSize() && _recording.frames.empty())
                _recording.start.size = _next.size;
        }
        else if (_word == "frame")
        {
            Read(_next.seconds);
            if (_next.seconds < 0)
                throw Error("a frame cannot be shorter than 0 seconds");
            _recording.frames.push_back({{std::exchange(_next.events, {}), _next.size, _next.seconds}, std::nullopt});
        }
        else if (_word == "state")
            ReadState();
        else
            return false;
        return true;
    }

    void ReadState()
    {
        if (_recording.frames.empty())
            throw Error("a `state` follows its frame");
        StateHash state;
        for (std::uint32_t* part : {&state.objects, &state.fields, &state.services})
        {
            const std::string_view text = TakeWord();
            if (text.size() != 8 || std::from_chars(text.begin(), text.end(), *part, 16).ptr != text.end())
                throw Error("a `state` is three groups of eight hexadecimal digits");
        }
        _recording.frames.back().state = state;
    }

    bool ReadEvent()
    {
        const auto index = static_cast<std::size_t>(std::ranges::find(EventWords, _word) - EventWords.begin());
        if (index == EventWords.size())
            return false;
        InputEvent event = MakeEvent(index, std::make_index_sequence<EventWords.size()>());
        std::visit([this](auto& any) { std::apply([this](auto&... parts) { this->Read(parts...); }, PartsOf(any)); },
                   event);
        _next.events.push_back(event);
        return true;
    }

    Recording _recording;
    FrameInput _next;
    bool _hasSignature = false;
    std::string_view _word;
    std::string_view _rest;
};

} // namespace

std::string SpellStart(std::string_view build, const RunStart& start)
{
    return Line(ReplaySignature, ReplayFormatVersion) + Line("build", std::string(build)) +
           Line("scene", start.scene.generic_string()) + Line("mode", start.mode) + Line("quality", start.quality) +
           Line("size", start.size.width, start.size.height);
}

std::string SpellSeed(std::uint64_t seed)
{
    return Line("seed", seed);
}

std::string SpellFrame(const FrameInput& frame, ViewSize lastSize)
{
    std::string text = frame.size != lastSize ? Line("size", frame.size.width, frame.size.height) : "";
    for (const InputEvent& event : frame.events)
        text += SpellEvent(event);
    return text + Line("frame", frame.seconds);
}

std::string SpellState(const StateHash& state)
{
    return fmt::format("state {:08x} {:08x} {:08x}\n", state.objects, state.fields, state.services);
}

std::optional<Recording> ParseRecording(std::string_view text, const std::string& fileName, Diagnostics& diagnostics)
{
    if (constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF"; text.starts_with(ByteOrderMark))
        text.remove_prefix(ByteOrderMark.size());
    RecordingReader reader;
    std::size_t line = 0;
    try
    {
        for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        {
            ++line;
            if (text.starts_with(ConflictStart))
                throw Error(ConflictMessage);
            reader.ReadLine(text.substr(0, end));
        }
        try
        {
            reader.ReadLine(text);
        }
        catch (const Error& error)
        {
            diagnostics.Warn({fileName, line + 1}, fmt::format("the last line is cut off: {}", error.what()));
        }
        line = 0;
        return reader.Finish();
    }
    catch (const Error& error)
    {
        diagnostics.Error({fileName, line}, error.what());
        return std::nullopt;
    }
}

} // namespace tenon
