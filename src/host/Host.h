#pragma once

#include "ScriptLibraries.h"
#include "live/LiveReports.h"
#include "views/Views.h"

namespace tenon
{
class Watchdog;
}

namespace tenon::host
{

class HostLog;

/// The main loop: does what the editor says, ticks the world, draws it and reports on it.
class Host
{
public:
    Host(const Game& game, EditorLink& link, HostLog& log);

    /// Until the editor has gone. A game's last hooks have then run.
    void Run(Watchdog& watchdog);

private:
    Clock::duration FindTimeToWait() const;
    void Beat();
    void Dispatch(protocol::ToHost& message);
    bool IsTickWanted() const;
    void TickIfDue();
    void BeginProfile();
    void EndProfile();
    void AnswerPings();
    void NoteChange();

    /// One of the edits of LiveEdits.h.
    template <class Edit>
    void Handle(Edit& edit);
    void Handle(protocol::LoadScripts& request);
    void Handle(protocol::OpenScene& request);
    void Handle(protocol::ReloadFiles& request);
    void Handle(protocol::DuplicateObjects& request);
    void Handle(protocol::CopyObjects& request);
    void Handle(protocol::Select& request);
    void Handle(protocol::ConfigureView& request);
    void Handle(protocol::FrameTaken& request);
    void Handle(protocol::ViewInput& request);
    void Handle(protocol::PlaceCamera& request);
    void Handle(protocol::FrameObjects& request);
    void Handle(protocol::Pick& request);
    void Handle(protocol::SetPaused& request);
    void Handle(protocol::Step& request);
    void Handle(protocol::SetProfiling& request);
    void Handle(protocol::PreviewAsset& request);
    void Handle(protocol::Ping& request);

    const Game* _game;
    EditorLink* _link;
    HostLog* _log;
    ScriptLibraries _libraries;
    Views _views;
    std::optional<Stage> _stage;
    LiveReports _reports;
    /// These two outlast a scene.
    std::vector<ObjectId> _selection;
    bool _startsPaused = false;
    std::vector<protocol::Pong> _pongs;

    /// Whether a message has changed something that only a tick settles.
    bool _needsTick = false;
    /// Nothing while the world rests.
    std::optional<Clock::time_point> _lastTick;
    Clock::time_point _nextTick;
    Clock::time_point _nextBeat;
    bool _isProfiling = false;
    /// Of the last frame, which goes on until it has been drawn.
    std::optional<Profiler> _profiler;
};

} // namespace tenon::host
