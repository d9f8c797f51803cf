#include "GizmoDrag.h"

#include "Poses.h"

#include <QLineF>

namespace tenon::editor
{
namespace
{

float Snap(float value, float step)
{
    return std::round(value / step) * step;
}

/// How far `way` goes in the direction of `line`, in points.
float Along(const QPointF& way, const QLineF& line)
{
    return line.length() > 0 ? static_cast<float>(QPointF::dotProduct(way, line.p2() - line.p1()) / line.length()) : 0;
}

} // namespace

GizmoDrag::GizmoDrag(Gizmo gizmo, const Handle& handle, bool isLocal, std::vector<protocol::Anchor> objects,
                     const QPointF& start)
    : _gizmo(std::move(gizmo)), _handle(handle), _isLocal(isLocal), _objects(std::move(objects)), _start(start)
{
}

void GizmoDrag::MoveTo(const QPointF& point, float step)
{
    switch (_gizmo.GetTool())
    {
    case Tool::Move: return Slide(point, step);
    case Tool::Rotate: return Turn(point, step > 0 ? step : 0.1f);
    case Tool::Scale: return Stretch(point, step > 0 ? step : 0.01f);
    }
}

void GizmoDrag::Slide(const QPointF& point, float step)
{
    const Projector& projector = _gizmo.GetProjector();
    const Vec3& origin = _gizmo.GetOrigin();
    const Vec3 axis = _gizmo.AxisOf(_handle);
    const bool isAxis = _handle.kind == Handle::Kind::Axis;
    const Vec3 normal = isAxis ? Vec3::Cross(axis, Vec3::Cross(projector.SightTo(origin), axis)).Normalized() : axis;
    const std::optional<Vec3> from = projector.ToPlane(_start, origin, normal);
    const std::optional<Vec3> to = projector.ToPlane(point, origin, normal);
    if (!from || !to)
        return;
    // No more digits than the mouse can mean.
    const float finest = std::pow(10.0f, std::floor(std::log10(projector.ScaleAt(origin))));
    _offset = {};
    for (std::size_t i = 0; i < 3; ++i)
    {
        const Vec3& way = _gizmo.GetAxes()[i];
        const float base = step > 0 && !_isLocal ? Vec3::Dot(origin, way) : 0;
        if (_handle.kind == Handle::Kind::Whole || (i == _handle.axis) == isAxis)
            _offset += way * (Snap(base + Vec3::Dot(*to - *from, way), step > 0 ? step : finest) - base);
    }
}

void GizmoDrag::Turn(const QPointF& point, float step)
{
    // Along the ring's tangent where it was taken, which works however the ring is seen.
    const Projector& projector = _gizmo.GetProjector();
    const Vec3 grip = _gizmo.FindOnRing(_handle, _start);
    const Vec3 ahead = grip + Vec3::Cross(_gizmo.AxisOf(_handle), grip - _gizmo.GetOrigin()) * 0.05f;
    const QLineF tangent(projector.ToScreen(grip).value_or(_start), projector.ToScreen(ahead).value_or(_start));
    _angle = Snap(Along(point - _start, tangent) / Gizmo::Size * Mathf::Rad2Deg, step);
}

void GizmoDrag::Stretch(const QPointF& point, float step)
{
    const Projector& projector = _gizmo.GetProjector();
    const Vec3 tip = _gizmo.GetOrigin() + _gizmo.AxisOf(_handle) * _gizmo.GetLength();
    const QLineF way =
        _handle.kind == Handle::Kind::Whole
            ? QLineF(0, 0, 1, -1)
            : QLineF(projector.ToScreen(_gizmo.GetOrigin()).value_or(_start), projector.ToScreen(tip).value_or(_start));
    _factor = std::max(1 + Snap(Along(point - _start, way) / Gizmo::Size, step), std::min(step, 1.0f));
}

void GizmoDrag::Apply(SceneSource& scene) const
{
    const Quat turn = Quat::AngleAxis(_angle, _gizmo.AxisOf(_handle));
    for (const protocol::Anchor& object : _objects)
    {
        Element fields{"Transform"};
        const Vec3 arm = object.parentSpace.TransformPoint(object.position) - _gizmo.GetOrigin();
        if (_gizmo.GetTool() == Tool::Move || (_gizmo.GetTool() == Tool::Rotate && arm != Vec3()))
            WriteVector(fields, "pos",
                        object.position + object.parentSpace.Inverse().TransformVector(_offset + (turn * arm - arm)));
        if (_gizmo.GetTool() == Tool::Rotate)
        {
            const Quat parent = ParentRotationOf(object);
            const Vec3 angles = (parent.Inverse() * turn * parent * object.rotation).ToEuler();
            WriteVector(fields, "rot", {Snap(angles.x, 0.001f), Snap(angles.y, 0.001f), Snap(angles.z, 0.001f)});
        }
        const auto factorOn = [this](std::size_t axis)
        { return _handle.kind == Handle::Kind::Whole || _handle.axis == axis ? _factor : 1; };
        if (_gizmo.GetTool() == Tool::Scale)
            WriteVector(fields, "scale", object.scale * Vec3{factorOn(0), factorOn(1), factorOn(2)});
        if (const std::optional<ObjectState> state = scene.Describe(object.object))
            fields = fields.ChangesFrom(scene.GetTypes().Complete(state->components[0].element));
        scene.SetFields({object.object, "Transform"}, std::move(fields));
    }
}

QString GizmoDrag::Describe() const
{
    switch (_gizmo.GetTool())
    {
    case Tool::Move: return QString("%1 m").arg(_offset.Length(), 0, 'f', 2);
    case Tool::Rotate: return QString("%1°").arg(_angle, 0, 'f', 1);
    default: return QString("× %1").arg(_factor, 0, 'f', 2);
    }
}

} // namespace tenon::editor
