#include "EditorLink.h"

namespace tenon::host
{
namespace
{

/// Of scenes that have piled up, only the last is worth loading.
void AddMessage(std::vector<protocol::ToHost>& messages, protocol::ToHost message)
{
    auto* scene = std::get_if<protocol::OpenScene>(&message);
    for (auto earlier = messages.end(); scene != nullptr && earlier != messages.begin() && !AsksAboutScene(*--earlier);)
        if (const auto* replaced = std::get_if<protocol::OpenScene>(&*earlier))
        {
            scene->reportsWarnings |= replaced->reportsWarnings;
            messages.erase(earlier);
            break;
        }
    messages.push_back(std::move(message));
}

} // namespace

void EditorLink::Send(const protocol::FromHost& message)
{
    const std::scoped_lock lock(_sending);
    _channel.Post(message);
    _channel.Flush();
}

bool EditorLink::IsBackedUp() const
{
    const std::scoped_lock lock(_sending);
    return _channel.GetQueuedBytes() > std::size_t{16} << 20U;
}

std::optional<std::vector<protocol::ToHost>> EditorLink::Receive(std::chrono::nanoseconds limit)
{
    const auto flush = [this]
    {
        const std::scoped_lock lock(_sending);
        _channel.Flush();
        return _channel.GetQueuedBytes() > 0;
    };
    _channel.Wait(limit, flush());
    flush();
    if (!_channel.Receive(std::size_t{16} << 20U))
        return std::nullopt;
    std::vector<protocol::ToHost> messages;
    while (std::optional<protocol::ToHost> message = _channel.Take<protocol::ToHost>())
        AddMessage(messages, std::move(*message));
    return messages;
}

} // namespace tenon::host
