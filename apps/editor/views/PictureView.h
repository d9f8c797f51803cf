#pragma once

#include "session/Session.h"

#include <QWidget>

namespace tenon::editor
{

/// Paints the frames that a host draws for one view, and tells the host its size.
class PictureView : public QWidget
{
public:
    PictureView(Session& session, protocol::View view);

    /// Nothing until the first has come.
    const std::optional<protocol::Frame>& GetFrame() const { return _frame; }
    const QImage& GetImage() const { return _image; }
    std::uint64_t GetFrameCount() const { return _frameCount; }

    /// Also after the preferences have changed.
    void Configure();
    void ShowGrid(bool isShown);
    /// Keeps the picture to that width over height; with zero, it fills the widget.
    void SetAspect(double aspect);

protected:
    QRect GetPictureRect() const;
    /// In the host's pixels, from the picture's top left.
    Vec2 ToPixels(const QPointF& point) const;
    void Send(std::vector<InputEvent> events) const;
    /// Says where the mouse is now, and how far it has moved.
    InputEvent MoveTo(const QPointF& point);
    /// These tell the host, and remember what is held.
    void SendButton(const QMouseEvent& event, bool isDown);
    void SendKey(KeyCode key, bool isDown);
    void ReleaseAll();
    bool IsHeld(MouseButton button) const { return _heldButtons.contains(button); }
    bool HoldsAnyButton() const { return !_heldButtons.empty(); }

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

    Session* session;
    QPointF lastMouse;

private:
    void Receive(const protocol::Frame& frame);

    protocol::ConfigureView _settings;
    double _aspect = 0;
    std::optional<protocol::Frame> _frame;
    QImage _image;
    std::uint64_t _frameCount = 0;
    std::set<MouseButton> _heldButtons;
    std::set<KeyCode> _heldKeys;
    Deferred _configuring{[this] { Configure(); }, 20};
};

/// By its place on the keyboard.
KeyCode KeyCodeOf(const QKeyEvent& event);

} // namespace tenon::editor
