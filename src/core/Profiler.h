#pragma once

#include <chrono>
#include <map>
#include <string_view>
#include <vector>

namespace tenon
{

/// Times the parts of frames, on the main thread. Names are borrowed, and must outlive it.
class Profiler
{
public:
    using Clock = std::chrono::steady_clock;

    /// The phase that holds all the others, and whose end ends a frame.
    static constexpr std::string_view Frame = "Frame";

    /// A phase, or with a `script` that type's share of it.
    struct Label
    {
        std::string_view phase;
        std::string_view script;

        auto operator<=>(const Label&) const = default;
    };

    struct Total
    {
        Label label;
        Clock::duration sum{};
        /// In any one frame.
        Clock::duration longest{};
        Clock::duration inThisFrame{};
    };

    struct Span
    {
        Label label;
        Clock::time_point start;
        Clock::duration length;
    };

    /// Times its own life. With no profiler it does nothing.
    class Scope
    {
    public:
        Scope(Profiler* profiler, std::string_view phase, std::string_view script = {})
            : _profiler(profiler), _label{phase, script}, _start(profiler ? Clock::now() : Clock::time_point{})
        {
        }

        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

        ~Scope()
        {
            if (_profiler != nullptr)
                _profiler->Add({_label, _start, Clock::now() - _start});
        }

    private:
        Profiler* _profiler;
        Label _label;
        Clock::time_point _start;
    };

    /// Totals are always kept; spans until there are `maxSpans`.
    explicit Profiler(std::size_t maxSpans = 0) : _maxSpans(maxSpans) {}

    void Add(const Span& span);

    /// In the order that each first ended.
    const std::vector<Total>& GetTotals() const { return _totals; }
    const std::vector<Span>& GetSpans() const { return _spans; }

private:
    std::size_t _maxSpans;
    std::map<Label, std::size_t> _totalIndices;
    std::vector<Total> _totals;
    std::vector<Span> _spans;
};

} // namespace tenon
