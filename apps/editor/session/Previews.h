#pragma once

#include "HostLink.h"
#include "common/Signal.h"

#include <QPixmap>

#include <deque>
#include <map>

namespace tenon::editor
{

/// Thumbnails and facts of assets, from a host of their own that runs only while it has work.
class Previews : public QObject
{
public:
    struct Preview
    {
        QPixmap picture;
        std::vector<std::string> clips;
        std::vector<std::string> bones;
    };

    explicit Previews(std::filesystem::path game);

    /// What is known now. If that is nothing or out of date, `ready` follows.
    const Preview& Get(const std::filesystem::path& asset);
    /// Its thumbnail, or else the icon of its kind.
    QIcon GetIcon(const std::filesystem::path& asset);
    void NoteChanged(const std::vector<std::filesystem::path>& files);

    Signal<const std::filesystem::path&> ready;

private:
    struct Entry
    {
        Preview preview;
        bool isWanted = false;
    };

    void AskForNext();
    void Receive(const protocol::FromHost& message);

    std::filesystem::path _game;
    std::unique_ptr<HostLink> _host;
    QTimer _idle;
    std::map<std::filesystem::path, Entry> _entries;
    /// The host is working on the first.
    std::deque<std::filesystem::path> _queue;
};

} // namespace tenon::editor
