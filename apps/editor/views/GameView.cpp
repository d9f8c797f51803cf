#include "GameView.h"

#include "common/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace tenon::editor
{

GameView::GameView(Session& session) : PictureView(session, protocol::View::Game)
{
    setObjectName("GameView");
    setContextMenuPolicy(Qt::PreventContextMenu);
    session.changed.Connect(this, [this] { UpdateCursor(); });
}

void GameView::UpdateCursor()
{
    const protocol::GameState& state = session->GetGameState();
    const bool isPlayed = session->IsPlaying() && hasFocus() && !state.isPaused && !_isFreed;
    setCursor(isPlayed && (state.hidesCursor || state.locksCursor) ? Qt::BlankCursor : Qt::ArrowCursor);
    if (std::exchange(_isLocked, isPlayed && state.locksCursor) != _isLocked)
        _isLocked ? grabMouse() : releaseMouse();
}

void GameView::MoveMouse(const QPointF& point)
{
    const QPoint middle = rect().center();
    if (_isLocked && point.toPoint() == middle)
    {
        lastMouse = point;
        return;
    }
    Send({MoveTo(point)});
    // Only now and then, because moves that are on their way still count from the old place.
    if (_isLocked && (point - middle).manhattanLength() > std::min(width(), height()) / 4.0)
        QCursor::setPos(mapToGlobal(middle));
}

bool GameView::HandleInput(QEvent& event)
{
    switch (event.type())
    {
    case QEvent::ShortcutOverride:
        // All but the editor's own, which have Ctrl.
        event.setAccepted(!static_cast<QKeyEvent&>(event).modifiers().testFlag(Qt::ControlModifier));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(event); !key.isAutoRepeat())
        {
            SendKey(KeyCodeOf(key), event.type() == QEvent::KeyPress);
            _isFreed = _isFreed || key.key() == Qt::Key_Escape;
        }
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: _isFreed = false; [[fallthrough]];
    case QEvent::MouseButtonRelease:
        SendButton(static_cast<QMouseEvent&>(event), event.type() != QEvent::MouseButtonRelease);
        return true;
    case QEvent::MouseMove: MoveMouse(static_cast<QMouseEvent&>(event).position()); return true;
    default: return false;
    }
}

bool GameView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isHandled = session->IsPlaying() && HandleInput(*event);
    if (isHandled || type == QEvent::FocusIn || type == QEvent::FocusOut)
        UpdateCursor();
    return isHandled || (type == QEvent::Wheel && !session->IsPlaying()) || PictureView::event(event);
}

void GameView::paintEvent(QPaintEvent* event)
{
    PictureView::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme::Text);
    if (GetFrame() && !GetFrame()->hasCamera)
        painter.drawText(rect(), Qt::AlignCenter, "The scene has no active camera.");
}

} // namespace tenon::editor
