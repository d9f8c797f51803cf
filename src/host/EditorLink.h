#pragma once

#include "Channel.h"

#include <mutex>

namespace tenon::host
{

/// The way to the editor and back. It never waits for the editor to read, so no script is held up by one that is busy.
class EditorLink
{
public:
    explicit EditorLink(int socket) : _channel(socket) {}

    /// These two are for any thread.
    void Send(const protocol::FromHost& message);
    /// While it is, what can be spared should not be sent.
    bool IsBackedUp() const;

    /// Waits up to `limit` for messages. Nothing once the editor has gone.
    std::optional<std::vector<protocol::ToHost>> Receive(std::chrono::nanoseconds limit);

private:
    mutable std::mutex _sending;
    protocol::Channel _channel;
};

} // namespace tenon::host
