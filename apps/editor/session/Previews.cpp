#include "Previews.h"

#include "common/Icons.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

namespace tenon::editor
{

Previews::Previews(std::filesystem::path game) : _game(std::move(game))
{
    _idle.setSingleShot(true);
    _idle.setInterval(20'000);
    connect(&_idle, &QTimer::timeout, this, [this] { _host.reset(); });
}

const Previews::Preview& Previews::Get(const std::filesystem::path& asset)
{
    Entry& entry = _entries[asset];
    const FileKind kind = KindOf(asset);
    const bool canBeDrawn =
        kind == FileKind::Model || kind == FileKind::Prefab || kind == FileKind::Material || kind == FileKind::Texture;
    if (canBeDrawn && !std::exchange(entry.isWanted, true))
    {
        _queue.push_back(asset);
        if (_queue.size() == 1)
            AskForNext();
    }
    return entry.preview;
}

QIcon Previews::GetIcon(const std::filesystem::path& asset)
{
    const QPixmap& picture = Get(asset).picture;
    if (picture.isNull())
        return IconOfFile(asset);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

void Previews::NoteChanged(const std::vector<std::filesystem::path>& files)
{
    for (const std::filesystem::path& file : files)
        for (auto& [asset, entry] : _entries)
        {
            // Nothing says which textures a material uses, or which materials a prefab.
            const FileKind kind = KindOf(file);
            const bool isPart = kind == FileKind::Texture || kind == FileKind::Shader;
            const bool mayUseIt =
                KindOf(asset) == FileKind::Prefab
                    ? isPart || kind == FileKind::Material || kind == FileKind::Model || kind == FileKind::Prefab
                    : isPart && KindOf(asset) == FileKind::Material;
            const bool isQueued =
                _queue.size() > 1 && std::find(_queue.begin() + 1, _queue.end(), asset) != _queue.end();
            if (!isQueued && (asset == file || mayUseIt))
                entry.isWanted = false;
        }
}

void Previews::AskForNext()
{
    _idle.stop();
    if (_queue.empty())
        return _idle.start();
    try
    {
        if (!_host)
            _host = std::make_unique<HostLink>(_game, protocol::HostLimits{},
                                               [this](const protocol::FromHost& message) { Receive(message); });
        _host->Send(protocol::PreviewAsset{_queue.front().generic_string(), 192});
    }
    catch (const Error&)
    {
        // The Edit host cannot start either, and says why.
        _queue.clear();
    }
}

void Previews::Receive(const protocol::FromHost& message)
{
    const auto* answer = std::get_if<protocol::AssetPreview>(&message);
    if (std::holds_alternative<protocol::Ended>(message))
        _host.reset();
    else if (answer == nullptr)
        return;
    if (_queue.empty())
        return;
    const std::filesystem::path asset = _queue.front();
    if (answer != nullptr)
    {
        const QImage image(reinterpret_cast<const uchar*>(answer->pixels.data()), answer->side, answer->side,
                           QImage::Format_RGBA8888);
        _entries[asset].preview = {answer->pixels.empty() ? QPixmap() : QPixmap::fromImage(image.copy()), answer->clips,
                                   answer->bones};
    }
    _queue.pop_front();
    AskForNext();
    ready(asset);
}

} // namespace tenon::editor
