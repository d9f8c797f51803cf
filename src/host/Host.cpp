#include "Host.h"

#include "Crash.h"
#include "HostLog.h"
#include "Previews.h"
#include "live/LiveEdits.h"
#include "live/LiveXml.h"

#include <tenon/input/Input.h>

namespace tenon::host
{
namespace
{

using namespace std::chrono_literals;
using protocol::View;

constexpr auto BeatInterval = 250ms;
constexpr auto FrameInterval = std::chrono::round<Clock::duration>(std::chrono::duration<double>(UsualFrameSeconds));

} // namespace

Host::Host(const Game& game, EditorLink& link, HostLog& log)
    : _game(&game), _link(&link), _log(&log), _views(link), _stage(std::in_place, game, EngineMode::Edit),
      _reports(link)
{
    _views.Attach(*_stage);
}

void Host::Run(Watchdog& watchdog)
{
    while (std::optional<std::vector<protocol::ToHost>> messages = _link->Receive(FindTimeToWait()))
    {
        for (protocol::ToHost& message : *messages)
        {
            watchdog.NoteProgress();
            Beat();
            Dispatch(message);
        }
        watchdog.NoteProgress();
        Beat();
        TickIfDue();
        if (!_needsTick)
            _views.Draw(*_stage, !_pongs.empty());
        if (!_stage->IsRunning(false))
            EndProfile();
        _reports.Send(*_stage, false);
        AnswerPings();
    }
    if (_stage->IsPlaying())
        _stage->Empty();
}

Clock::duration Host::FindTimeToWait() const
{
    const Clock::time_point next = std::min(_nextBeat, _views.FindNextTurn());
    return (IsTickWanted() ? std::min(next, _nextTick) : next) - Clock::now();
}

void Host::Beat()
{
    _log->Flush(false);
    if (Clock::now() < _nextBeat)
        return;
    _nextBeat = Clock::now() + BeatInterval;
    if (!_link->IsBackedUp())
        _link->Send(protocol::Heartbeat{});
}

void Host::Dispatch(protocol::ToHost& message)
{
    try
    {
        std::visit([this](auto& request) { Handle(request); }, message);
    }
    catch (...)
    {
        // From a script's constructor or property.
        Log::Error(detail::DescribeException());
    }
}

bool Host::IsTickWanted() const
{
    return _stage->IsRunning(_views.IsShown(View::Scene)) || _needsTick;
}

void Host::TickIfDue()
{
    const bool previews = _views.IsShown(View::Scene);
    const bool isRunning = _stage->IsRunning(previews);
    if (!isRunning)
        _lastTick.reset();
    // A resting world that nobody sees has no need to be settled.
    if (!isRunning && !_stage->IsPlaying() && !previews && !_views.IsShown(View::Game))
        _needsTick = false;
    const Clock::time_point now = Clock::now();
    if (isRunning ? now < _nextTick : !_needsTick)
        return;

    const std::chrono::duration<double> elapsed = _lastTick ? now - *_lastTick : FrameInterval;
    _lastTick = now;
    // Time that a slow frame lost is not made up.
    _nextTick = now < _nextTick + FrameInterval ? std::min(_nextTick, now) + FrameInterval : now + FrameInterval;
    _needsTick = false;
    if (isRunning)
        BeginProfile();
    const Profiler::Scope timing(_stage->GetState().profiler, Profiler::Frame);
    _stage->Tick(elapsed.count(), previews);
    if (isRunning)
        _views.NoteTick();
}

void Host::BeginProfile()
{
    EndProfile();
    if (_isProfiling && _stage->IsPlaying())
        _stage->GetState().profiler = &_profiler.emplace();
}

void Host::EndProfile()
{
    if (_profiler)
        _reports.SendProfile(*_profiler, _stage->GetState().clock.frameCount);
    _stage->GetState().profiler = nullptr;
    _profiler.reset();
}

void Host::AnswerPings()
{
    if (_pongs.empty() || _needsTick || !_views.IsSettled())
        return;
    _reports.Send(*_stage, true);
    _log->Flush(true);
    for (const protocol::Pong& pong : std::exchange(_pongs, {}))
        _link->Send(pong);
}

void Host::NoteChange()
{
    _needsTick = true;
    _views.NoteChange(View::Scene);
    _views.NoteChange(View::Game);
    _reports.NoteEdit();
}

template <class Edit>
void Host::Handle(Edit& edit)
{
    NoteChange();
    Apply(edit, _stage->GetIndex());
}

void Host::Handle(protocol::LoadScripts& request)
{
    EndProfile();
    NoteChange();
    if (!_stage->IsPlaying())
        _stage->Empty();
    _libraries.Load(request, _stage->GetWorld(), [this] { _log->NoteNewCode(); });
    _stage->GetIndex().NoteNewObjects();
    _link->Send(protocol::Types{_libraries.Describe(*_game)});
}

void Host::Handle(protocol::OpenScene& request)
{
    EndProfile();
    NoteChange();
    if (request.play || _stage->IsPlaying())
    {
        _stage.emplace(*_game, request.play ? EngineMode::Play : EngineMode::Edit);
        _views.Attach(*_stage);
        _lastTick.reset();
    }
    const HostLog::Quiet quiet(*_log, !request.reportsWarnings);
    _stage->Open(std::move(request.fileName), std::move(request.text));
    _stage->Select(_selection);
    if (_startsPaused)
        _stage->GetWorld().Pause();
}

void Host::Handle(protocol::ReloadFiles& request)
{
    NoteChange();
    _stage->ReloadFiles(request.paths);
}

void Host::Handle(protocol::DuplicateObjects& request)
{
    NoteChange();
    const protocol::Duplicated copies = Duplicate(request, _stage->GetIndex());
    // The editor knows them by the time that it is told to select them.
    _reports.Send(*_stage, true);
    _link->Send(copies);
}

void Host::Handle(protocol::CopyObjects& request)
{
    _link->Send(protocol::Copied{WriteLiveTrees(_stage->GetIndex().FindTopmost(request.objects))});
}

void Host::Handle(protocol::Select& request)
{
    _selection = std::move(request.objects);
    _stage->Select(_selection);
    _views.NoteChange(View::Scene);
    _reports.NoteEdit();
}

void Host::Handle(protocol::ConfigureView& request)
{
    _views.Configure(request, *_stage);
    _needsTick = true;
}

void Host::Handle(protocol::FrameTaken& request)
{
    _views.NoteTaken(request.view);
}

void Host::Handle(protocol::ViewInput& request)
{
    if (request.view == View::Scene)
        _views.GetScene().Steer(request.events);
    else if (_stage->IsPlaying())
    {
        std::ranges::for_each(request.events, &Input::Inject);
        // A paused game keeps them for its next step.
        _needsTick |= _stage->IsRunning(false);
    }
}

void Host::Handle(protocol::PlaceCamera& request)
{
    _views.GetScene().Place(request.pose);
}

void Host::Handle(protocol::FrameObjects& request)
{
    _views.GetScene().Show(_stage->GetIndex().FindTopmost(request.objects));
}

void Host::Handle(protocol::Pick& request)
{
    _link->Send(_views.GetScene().Pick(request, _stage->GetState()));
}

void Host::Handle(protocol::SetPaused& request)
{
    _startsPaused = request.isPaused;
    if (!_stage->IsPlaying())
        return;
    request.isPaused ? _stage->GetWorld().Pause() : _stage->GetWorld().Play();
    NoteChange();
}

void Host::Handle(protocol::Step& /*request*/)
{
    if (_stage->GetWorld().GetMode() != EngineMode::Pause)
        return;
    NoteChange();
    BeginProfile();
    const Profiler::Scope timing(_stage->GetState().profiler, Profiler::Frame);
    _stage->Step();
    // Another tick would forget which keys went down in this one.
    _needsTick = false;
}

void Host::Handle(protocol::SetProfiling& request)
{
    _isProfiling = request.isOn;
}

void Host::Handle(protocol::PreviewAsset& request)
{
    const HostLog::Quiet quiet(*_log, true);
    _link->Send(MakePreview(*_game, request, _views));
}

void Host::Handle(protocol::Ping& request)
{
    _pongs.push_back({request.request});
}

} // namespace tenon::host
