#pragma once

#include "GizmoDrag.h"
#include "PictureView.h"

namespace tenon::editor
{

/// The world through the editor's camera, with gizmos and icons on top. Objects are picked and dropped here.
class SceneView : public PictureView
{
public:
    explicit SceneView(Session& session);

    void SetTool(Tool tool);
    void SetLocal(bool isLocal);
    /// Ctrl does the opposite while it is held.
    void SetSnapping(bool snaps) { _snaps = snaps; }
    /// On the last selected object that the latest frame shows.
    std::optional<Gizmo> FindGizmo() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using PickReceiver = std::function<void(const protocol::Picked&)>;

    void BeginDrag(const Gizmo& gizmo, const Handle& handle, const QPointF& point);
    void ContinueDrag(const QMouseEvent& event);
    void Pick(const QRectF& area, PickReceiver receive);
    void SelectIn(const QRectF& area, bool extends);
    void PaintMarkers(QPainter& painter, const Projector& projector) const;

    Tool _tool = Tool::Move;
    bool _isLocal = false;
    bool _snaps = false;
    std::optional<Handle> _hovered;
    std::optional<GizmoDrag> _drag;
    Gesture _gesture = Gesture::None;
    float _step = 0;
    /// Where a click, or a rectangle that selects, began.
    std::optional<QPointF> _press;
    std::map<std::uint32_t, PickReceiver> _picks;
    std::uint32_t _pickCount = 0;
};

} // namespace tenon::editor
