#pragma once

#include "Gizmo.h"
#include "SceneSource.h"

#include <QString>

namespace tenon::editor
{

/// Turns the mouse's way from where it took hold of a handle into new Transforms.
class GizmoDrag
{
public:
    /// The objects move together, turn about the gizmo, and each scale about their own origin.
    GizmoDrag(Gizmo gizmo, const Handle& handle, bool isLocal, std::vector<protocol::Anchor> objects,
              const QPointF& start);

    const Handle& GetHandle() const { return _handle; }
    /// `step` is in metres, degrees or times, or zero for no snapping. A move in the world snaps to its grid.
    void MoveTo(const QPointF& point, float step);
    void Apply(SceneSource& scene) const;
    /// How far it has come, for the user.
    QString Describe() const;

private:
    void Slide(const QPointF& point, float step);
    void Turn(const QPointF& point, float step);
    void Stretch(const QPointF& point, float step);

    Gizmo _gizmo;
    Handle _handle;
    bool _isLocal;
    std::vector<protocol::Anchor> _objects;
    QPointF _start;
    Vec3 _offset;
    float _angle = 0;
    float _factor = 1;
};

} // namespace tenon::editor
