#pragma once

#include "common/Signal.h"
#include "watch/BackgroundBuild.h"

#include <QTimer>

namespace tenon::editor
{

/// A BackgroundBuild, in Qt's event loop.
class ScriptCompiler : public QObject
{
public:
    explicit ScriptCompiler(const Project& project) : _build(project, {})
    {
        connect(&_timer, &QTimer::timeout, this, [this] { Poll(); });
    }

    void Request()
    {
        _build.Request();
        _timer.start(15);
    }

    bool IsBusy() const { return _timer.isActive(); }

    Signal<const BackgroundBuild::Result&> finished;

private:
    void Poll()
    {
        const std::optional<BackgroundBuild::Result> result = _build.TakeResult();
        if (!result)
            return;
        _timer.stop();
        finished(*result);
    }

    BackgroundBuild _build;
    QTimer _timer;
};

} // namespace tenon::editor
