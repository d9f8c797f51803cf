#include "Hosts.h"

#include "Preferences.h"

#include <tenon/core/Error.h>

namespace tenon::editor
{
namespace
{

/// With this many endings, a script is left out, or with no script to blame all are. With twice as many, it gives up.
constexpr int MaxFailures = 2;

std::string FirstLineOf(const std::string& report)
{
    return report.substr(0, report.find('\n'));
}

} // namespace

Hosts::Hosts(std::filesystem::path game, std::function<protocol::OpenScene()> snapshot)
    : _game(std::move(game)), _snapshot(std::move(snapshot))
{
}

std::unique_ptr<HostLink> Hosts::Launch(bool plays)
{
    try
    {
        auto host = std::make_unique<HostLink>(_game, Preferences::Load().GetHostLimits(),
                                               [this, plays](protocol::FromHost& message) { Receive(message, plays); });
        host->Send(protocol::PlaceCamera{_camera});
        host->Send(protocol::Select{_selection});
        return host;
    }
    catch (const Error& error)
    {
        noticed({"host", error.what(), LogLevel::Error, {{"Try Again", [this] { Restart(); }}}});
        return nullptr;
    }
}

void Hosts::Restart()
{
    _failures.clear();
    noticed({"host"});
    StartEdit();
}

void Hosts::StartEdit()
{
    _edit.reset();
    _edit = Launch(false);
    ShowViews();
    if (!_edit)
        return;
    protocol::LoadScripts scripts{_failures[""] < MaxFailures ? _library.value_or("") : "", {}};
    for (const auto& [script, count] : _failures)
        if (!script.empty() && count >= MaxFailures)
            scripts.excluded.push_back(script);
    _edit->Send(scripts);
    Reopen(false);
}

void Hosts::UseScripts(const std::filesystem::path& library, bool reportsWarnings)
{
    if (std::exchange(_library, library.string()) == library.string())
        return;
    const bool hadFailures = std::ranges::any_of(_failures, [](const auto& entry) { return entry.second > 0; });
    if (hadFailures || !_edit)
        Restart();
    else
        _edit->Send(protocol::LoadScripts{*_library, {}});
    if (_play)
        _play->Send(protocol::LoadScripts{*_library, {}});
    Reopen(false);
    _reportsWarnings = reportsWarnings;
}

void Hosts::Reopen(bool reportsWarnings)
{
    _needsScene = true;
    _reportsWarnings = _reportsWarnings || reportsWarnings;
    _reopening.Request();
}

void Hosts::OpenInEdit()
{
    if (!_edit || !_library || !std::exchange(_needsScene, false))
        return;
    protocol::OpenScene scene = _snapshot();
    scene.reportsWarnings = std::exchange(_reportsWarnings, false);
    _edit->Send(scene);
    _edit->Send(protocol::Select{_selection});
}

void Hosts::Send(const protocol::ToHost& message)
{
    if (_play)
        _play->Send(message);
    else if (_edit)
    {
        _reopening.Flush();
        _edit->Send(message);
    }
}

void Hosts::SendToEdit(const protocol::ToHost& message)
{
    // Otherwise the scene's text will say it.
    if (_edit && !_needsScene)
        _edit->Send(message);
}

void Hosts::ReloadFiles(const std::vector<std::filesystem::path>& paths)
{
    for (HostLink* host : {_edit.get(), _play.get()})
        if (host != nullptr)
            host->Send(protocol::ReloadFiles{{paths.begin(), paths.end()}});
}

void Hosts::Select(const std::vector<ObjectId>& objects)
{
    _selection = objects;
    SendToEdit(protocol::Select{objects});
    if (_play)
        _play->Send(protocol::Select{objects});
}

void Hosts::Configure(const protocol::ConfigureView& view)
{
    _views[view.view] = view;
    ShowViews();
}

void Hosts::ShowViews()
{
    for (auto [kind, view] : _views)
    {
        if (_play)
            _play->Send(view);
        view.isShown = view.isShown && !_play;
        if (_edit)
            _edit->Send(view);
    }
}

void Hosts::PlaceCamera(const protocol::CameraPose& pose)
{
    _camera = pose;
    Send(protocol::PlaceCamera{pose});
}

void Hosts::SetProfiling(bool isOn)
{
    _isProfiling = isOn;
    if (_play)
        _play->Send(protocol::SetProfiling{isOn});
}

void Hosts::Play()
{
    if (_play || !(_play = Launch(true)))
        return;
    noticed({"play"});
    playChanged();
    ShowViews();
    protocol::OpenScene scene = _snapshot();
    scene.play = true;
    _play->Send(protocol::LoadScripts{_library.value_or(""), {}});
    _play->Send(scene);
    _play->Send(protocol::Select{_selection});
    _play->Send(protocol::SetProfiling{_isProfiling});
}

void Hosts::Stop()
{
    if (!_play)
        return;
    _play.reset();
    PlaceCamera(_camera);
    ShowViews();
    playChanged();
}

const protocol::HostProcess* Hosts::GetProcess() const
{
    return _play ? &_play->GetProcess() : _edit ? &_edit->GetProcess() : nullptr;
}

void Hosts::Receive(protocol::FromHost& message, bool plays)
{
    const auto* frame = std::get_if<protocol::Frame>(&message);
    const bool isShown = plays == IsPlaying();
    if (frame != nullptr && isShown && frame->view == protocol::View::Scene)
        _camera = frame->pose;
    const bool isTypes = std::holds_alternative<protocol::Types>(message);
    if (isTypes ? !plays : isShown || std::holds_alternative<protocol::LogLine>(message))
        if (!std::holds_alternative<protocol::Ended>(message))
            received(message);
    if (HostLink* host = plays ? _play.get() : _edit.get(); frame != nullptr && host != nullptr)
        host->Send(protocol::FrameTaken{frame->view});

    const auto* ending = std::get_if<protocol::Ended>(&message);
    if (ending == nullptr)
        return;
    protocol::FromHost report = protocol::LogLine{LogLevel::Error, ending->report, ending->object, {}, 0, 1};
    received(report);
    if (!plays)
        return RecoverFrom(*ending);
    Stop();
    noticed({"play", "Play has ended: " + FirstLineOf(ending->report)});
}

void Hosts::RecoverFrom(const protocol::Ended& ending)
{
    const int count = ++_failures[ending.script];
    const std::string culprit = ending.script.empty() ? "the scripts" : ending.script;
    std::string outcome = "The view has been restarted, and your edits are safe.";
    if (count >= 2 * MaxFailures)
        outcome = "The view has stopped. You can still edit and save.";
    else if (count >= MaxFailures)
        outcome = fmt::format("The view runs without {} until the code changes.", culprit);
    noticed({"host",
             fmt::format("Edit mode: {}. {}", FirstLineOf(ending.report), outcome),
             LogLevel::Error,
             {{"Try Again", [this] { Restart(); }}}});
    if (count < 2 * MaxFailures)
        StartEdit();
    else
        _edit.reset();
}

} // namespace tenon::editor
