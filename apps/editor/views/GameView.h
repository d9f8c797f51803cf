#pragma once

#include "PictureView.h"

namespace tenon::editor
{

/// What the game's cameras show. While the game plays and this has the focus, it has the keyboard and the mouse.
class GameView : public PictureView
{
public:
    explicit GameView(Session& session);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool HandleInput(QEvent& event);
    void MoveMouse(const QPointF& point);
    void UpdateCursor();

    /// Escape frees a locked cursor until the next click.
    bool _isFreed = false;
    bool _isLocked = false;
};

} // namespace tenon::editor
