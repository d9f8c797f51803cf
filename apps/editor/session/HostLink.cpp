#include "HostLink.h"

#include <QPointer>

namespace tenon::editor
{

HostLink::HostLink(const std::filesystem::path& game, const protocol::HostLimits& limits, Receiver receive)
    : _process(game, limits), _receive(std::move(receive)), _notifier(_process.GetDescriptor(), QSocketNotifier::Read)
{
    connect(&_notifier, &QSocketNotifier::activated, this, [this] { Poll(); });
    connect(&_timer, &QTimer::timeout, this, [this] { Poll(); });
    _timer.start(250);
}

void HostLink::Poll()
{
    const QPointer<QObject> self(this);
    const Receiver receive = _receive;
    for (protocol::FromHost& message : _process.Poll())
        if (!self.isNull())
            receive(message);
}

} // namespace tenon::editor
