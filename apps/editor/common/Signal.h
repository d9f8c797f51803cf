#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <vector>

namespace tenon::editor
{

/// As Qt's own, but with no code generator, and for any types.
template <class... Arguments>
class Signal
{
public:
    /// `receive` is called for as long as `owner` lives.
    void Connect(QObject* owner, std::function<void(Arguments...)> receive)
    {
        std::erase_if(_receivers, [](const Receiver& other) { return other.owner.isNull(); });
        _receivers.push_back({owner, std::move(receive)});
    }

    void operator()(Arguments... arguments) const
    {
        for (const Receiver& receiver : std::vector(_receivers))
            if (!receiver.owner.isNull())
                receiver.receive(arguments...);
    }

private:
    struct Receiver
    {
        QPointer<QObject> owner;
        std::function<void(Arguments...)> receive;
    };

    std::vector<Receiver> _receivers;
};

} // namespace tenon::editor
