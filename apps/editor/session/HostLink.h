#pragma once

#include "HostProcess.h"

#include <QObject>
#include <QSocketNotifier>
#include <QTimer>

namespace tenon::editor
{

/// A host, in Qt's event loop.
class HostLink : public QObject
{
public:
    using Receiver = std::function<void(protocol::FromHost& message)>;

    /// `receive` may destroy this. Throws an Error if the host cannot be started.
    HostLink(const std::filesystem::path& game, const protocol::HostLimits& limits, Receiver receive);

    void Send(const protocol::ToHost& message) { _process.Send(message); }
    const protocol::HostProcess& GetProcess() const { return _process; }

private:
    void Poll();

    protocol::HostProcess _process;
    Receiver _receive;
    QSocketNotifier _notifier;
    QTimer _timer;
};

} // namespace tenon::editor
