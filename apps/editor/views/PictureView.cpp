#include "PictureView.h"

#include "common/Theme.h"
#include "session/Preferences.h"

#include <QPainter>
#include <QWheelEvent>

namespace tenon::editor
{

PictureView::PictureView(Session& session, protocol::View view) : session(&session)
{
    _settings.view = view;
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setMinimumSize(120, 90);
    session.GetHosts().received.Connect(this,
                                        [this](const protocol::FromHost& message)
                                        {
                                            if (const auto* frame = std::get_if<protocol::Frame>(&message))
                                                Receive(*frame);
                                        });
    _configuring.Request();
}

void PictureView::Receive(const protocol::Frame& frame)
{
    if (frame.view != _settings.view)
        return;
    const std::span<const std::uint8_t> pixels = session->GetHosts().GetProcess()->GetPixels(frame);
    _image =
        QImage(pixels.data(), frame.width, frame.height, QImage::Format_RGBX8888).convertToFormat(QImage::Format_RGB32);
    _frame = frame;
    ++_frameCount;
    update();
}

void PictureView::Configure()
{
    const QSize size = GetPictureRect().size() * devicePixelRatioF();
    const QSize largest(protocol::MaxViewSide, protocol::MaxViewSide);
    const QSize asked =
        (size.boundedTo(largest) == size ? size : size.scaled(largest, Qt::KeepAspectRatio)).expandedTo({1, 1});
    _settings.width = asked.width();
    _settings.height = asked.height();
    _settings.pixelRatio = static_cast<float>(devicePixelRatioF());
    // A dock behind another's tab is moved out of sight, and not hidden.
    _settings.isShown = isVisible() && !visibleRegion().isEmpty() && !window()->isMinimized();
    _settings.quality = Preferences::Load().quality;
    session->GetHosts().Configure(_settings);
}

void PictureView::ShowGrid(bool isShown)
{
    _settings.showsGrid = isShown;
    _configuring.Request();
}

void PictureView::SetAspect(double aspect)
{
    _aspect = aspect;
    _configuring.Request();
}

QRect PictureView::GetPictureRect() const
{
    QRect picture({}, _aspect > 0 ? QSize(qRound(_aspect * 9000), 9000).scaled(size(), Qt::KeepAspectRatio) : size());
    picture.moveCenter(rect().center());
    return picture;
}

Vec2 PictureView::ToPixels(const QPointF& point) const
{
    const QPointF inside =
        (point - GetPictureRect().topLeft()) * _settings.width / std::max(GetPictureRect().width(), 1);
    return {static_cast<float>(inside.x()), static_cast<float>(inside.y())};
}

void PictureView::Send(std::vector<InputEvent> events) const
{
    session->GetHosts().Send(protocol::ViewInput{_settings.view, std::move(events)});
}

InputEvent PictureView::MoveTo(const QPointF& point)
{
    const Vec2 position = ToPixels(point);
    const Vec2 delta = position - ToPixels(std::exchange(lastMouse, point));
    return MouseMoveEvent{{position.x, static_cast<float>(_settings.height) - position.y}, {delta.x, -delta.y}};
}

void PictureView::SendButton(const QMouseEvent& event, bool isDown)
{
    static constexpr std::array Buttons{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton, Qt::BackButton,
                                        Qt::ForwardButton};
    const auto* found = std::ranges::find(Buttons, event.button());
    const auto button = static_cast<MouseButton>(found - Buttons.begin());
    if (found != Buttons.end() && (isDown ? _heldButtons.insert(button).second : _heldButtons.erase(button) > 0))
        Send({MoveTo(event.position()), MouseButtonEvent{button, isDown}});
}

void PictureView::SendKey(KeyCode key, bool isDown)
{
    if (key != KeyCode::None && (isDown ? _heldKeys.insert(key).second : _heldKeys.erase(key) > 0))
        Send({KeyEvent{key, isDown}});
}

void PictureView::ReleaseAll()
{
    for (const MouseButton button : std::exchange(_heldButtons, {}))
        Send({MouseButtonEvent{button, false}});
    for (const KeyCode key : std::exchange(_heldKeys, {}))
        Send({KeyEvent{key, false}});
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    lastMouse = event->position();
    Send({MoveTo(event->position()),
          MouseScrollEvent{Vec2{static_cast<float>(turn.x()), static_cast<float>(turn.y())} / 120}});
}

bool PictureView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide ||
        type == QEvent::ScreenChangeInternal || (type == QEvent::Paint && !_settings.isShown))
        _configuring.Request();
    else if (type == QEvent::FocusOut)
        ReleaseAll();
    return QWidget::event(event);
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (_image.isNull() || GetPictureRect() != rect())
        painter.fillRect(rect(), theme::Field);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(GetPictureRect(), _image);
    painter.setPen(theme::Dim);
    if (_image.isNull())
        painter.drawText(rect(), Qt::AlignCenter, "Starting the view…");
}

} // namespace tenon::editor
