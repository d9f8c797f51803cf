#pragma once

#include "HostLink.h"
#include "Notice.h"
#include "common/Signal.h"
#include "common/Widgets.h"

#include <map>

namespace tenon::editor
{

/// Keeps a host mirroring the document, and another for the length of each Play. Whatever ends one, it starts the next,
/// and tells it all that the last one knew.
class Hosts : public QObject
{
public:
    /// `snapshot` gives the document as it is now.
    Hosts(std::filesystem::path game, std::function<protocol::OpenScene()> snapshot);

    /// Starts the Edit host afresh, with every script.
    void Restart();
    /// An empty library is none. Until the first call, no scene is opened.
    void UseScripts(const std::filesystem::path& library, bool reportsWarnings);
    bool HasScripts() const { return _library.has_value(); }
    /// For a change to the document that no message describes.
    void Reopen(bool reportsWarnings);

    /// To the host whose pictures are shown.
    void Send(const protocol::ToHost& message);
    void SendToEdit(const protocol::ToHost& message);
    void ReloadFiles(const std::vector<std::filesystem::path>& paths);

    /// These outlast a host.
    void Select(const std::vector<ObjectId>& objects);
    void Configure(const protocol::ConfigureView& view);
    void PlaceCamera(const protocol::CameraPose& pose);
    const protocol::CameraPose& GetCamera() const { return _camera; }
    void SetProfiling(bool isOn);

    void Play();
    void Stop();
    bool IsPlaying() const { return _play != nullptr; }
    /// The host whose pictures are shown; null if there is none.
    const protocol::HostProcess* GetProcess() const;

    /// From the host whose pictures are shown, and the Edit host's types and log.
    Signal<protocol::FromHost&> received;
    Signal<> playChanged;
    Signal<const Notice&> noticed;

private:
    std::unique_ptr<HostLink> Launch(bool plays);
    void StartEdit();
    void OpenInEdit();
    void ShowViews();
    void Receive(protocol::FromHost& message, bool plays);
    void RecoverFrom(const protocol::Ended& ending);

    std::filesystem::path _game;
    std::function<protocol::OpenScene()> _snapshot;
    std::unique_ptr<HostLink> _edit;
    std::unique_ptr<HostLink> _play;
    Deferred _reopening{[this] { OpenInEdit(); }};
    bool _needsScene = false;
    bool _reportsWarnings = true;

    std::optional<std::string> _library;
    /// How often each script has ended the Edit host since the scripts last changed. No name counts the other endings.
    std::map<std::string, int> _failures;

    std::vector<ObjectId> _selection;
    std::map<protocol::View, protocol::ConfigureView> _views;
    protocol::CameraPose _camera;
    bool _isProfiling = false;
};

} // namespace tenon::editor
