#pragma once

#include "EditorLink.h"
#include "Profiler.h"
#include "Stage.h"

namespace tenon::host
{

/// Keeps the editor told of a game that is playing.
class LiveReports
{
public:
    explicit LiveReports(EditorLink& link) : _link(&link) {}

    /// After a message that selects or changes objects.
    void NoteEdit() { _outline.isOwed = _inspection.isOwed = true; }
    /// Sends what has changed: if it is due, or `atOnce`.
    void Send(Stage& stage, bool atOnce);
    void SendProfile(const Profiler& profiler, std::uint64_t frame) const;

private:
    /// A report that takes no more than a small share of the time, however large the world.
    struct Paced
    {
        /// Sends what `write` gives, unless that is what it gave last.
        void Send(EditorLink& link, bool atOnce, FunctionRef<protocol::FromHost()> write);

        bool isOwed = true;
        Clock::time_point lastTime;
        Clock::duration lastCost{};
        std::string lastBytes;
    };

    EditorLink* _link;
    Paced _outline;
    Paced _inspection;
    protocol::GameState _state;
};

} // namespace tenon::host
