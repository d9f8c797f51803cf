// How a Session builds the scripts, plays, and hears from its hosts.

#include "Session.h"

namespace tenon::editor
{

void Session::NoteBuild(const BackgroundBuild::Result& result)
{
    _hasBuildFailed = !result.problem.empty();
    noticed({"build", _hasBuildFailed
                          ? "The scripts have errors, which are in the Console. The last ones that worked run on."
                          : ""});
    if (_hasBuildFailed)
        Log::Error(result.problem);
    else
        _hosts.UseScripts(result.library, true);
    if (std::exchange(_wantsToPlay, false))
        Play();
    changed();
}

void Session::Play()
{
    if (IsCompiling())
        _wantsToPlay = true;
    else if (_hasBuildFailed)
        refused("cannot play until the scripts' errors are mended");
    else
        _hosts.Play();
    changed();
}

void Session::Stop()
{
    if (std::exchange(_wantsToPlay, false))
        changed();
    _hosts.Stop();
}

void Session::SetPaused(bool isPaused)
{
    _gameState.isPaused = isPaused && _live;
    if (_live)
        _hosts.Send(protocol::SetPaused{isPaused});
    changed();
}

void Session::NotePlayChanged()
{
    FinishTyping(false);
    _gameState = {};
    if (_hosts.IsPlaying())
        _live.emplace(_types, [this](const protocol::ToHost& message) { _hosts.Send(message); });
    else
        _live.reset();
    outlineChanged();
    if (!_live)
        UpdateSelection();
    changed();
}

void Session::Receive(protocol::FromHost& message)
{
    if (auto* line = std::get_if<protocol::LogLine>(&message))
        return _log.Add(std::move(*line));
    if (auto* types = std::get_if<protocol::Types>(&message))
    {
        _types.Replace(std::move(types->schema));
        return changed();
    }
    if (!_live)
        return;

    if (auto* outline = std::get_if<protocol::LiveOutline>(&message))
    {
        _live->Receive(std::move(*outline));
        outlineChanged();
    }
    else if (const auto* inspected = std::get_if<protocol::Inspected>(&message))
        Try([&] { _live->Receive(*inspected); });
    else if (const auto* copied = std::get_if<protocol::Copied>(&message))
        _live->Receive(*copied);
    else if (const auto* duplicated = std::get_if<protocol::Duplicated>(&message))
        _live->Receive(*duplicated);
    else if (const auto* state = std::get_if<protocol::GameState>(&message))
        _gameState = *state;
    else
        return;
    if (_gameState.hasQuit)
        Stop();
    changed();
}

} // namespace tenon::editor
