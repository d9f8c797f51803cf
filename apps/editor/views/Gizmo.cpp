#include "Gizmo.h"

#include "common/Theme.h"

#include <QLineF>
#include <QPainter>

namespace tenon::editor
{
namespace
{

double DistanceToLine(const QPolygonF& line, const QPointF& point)
{
    double nearest = HUGE_VAL;
    for (qsizetype i = 1; i < line.size(); ++i)
    {
        const QPointF span = line[i] - line[i - 1];
        const double share =
            QPointF::dotProduct(point - line[i - 1], span) / std::max(QPointF::dotProduct(span, span), 1e-9);
        nearest = std::min(nearest, QLineF(point, line[i - 1] + span * std::clamp(share, 0.0, 1.0)).length());
    }
    return nearest;
}

void PaintTip(QPainter& painter, const QPolygonF& line, Tool tool)
{
    const QLineF unit = QLineF(line.front(), line.back()).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-unit.dy(), unit.dx());
    if (tool == Tool::Move)
        painter.drawPolygon(QPolygonF{line.back() + along * 4, line.back() - along * 11 + across * 5.5,
                                      line.back() - along * 11 - across * 5.5});
    else
        painter.drawRoundedRect(QRectF(line.back() - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
}

} // namespace

Quat ParentRotationOf(const protocol::Anchor& anchor)
{
    Vec3 position;
    Quat rotation;
    Vec3 scale;
    anchor.parentSpace.Decompose(position, rotation, scale);
    return rotation;
}

Gizmo::Gizmo(Tool tool, bool isLocal, const protocol::Anchor& anchor, const Projector& projector)
    : _tool(tool), _projector(projector), _origin(anchor.parentSpace.TransformPoint(anchor.position)),
      _length(Size * projector.ScaleAt(_origin))
{
    // A scale has only the object's own axes.
    for (Vec3& axis : _axes)
        axis = isLocal || tool == Tool::Scale ? ParentRotationOf(anchor) * anchor.rotation * axis : axis;
    if (!projector.ToScreen(_origin))
        return;
    if (tool != Tool::Rotate)
    {
        AddStraightHandles();
        return;
    }
    for (const Handle& handle : {Handle{}, {Handle::Kind::Axis, 0}, {Handle::Kind::Axis, 1}, {Handle::Kind::Axis, 2}})
        Add(handle, false, TraceRing(handle));
}

void Gizmo::AddStraightHandles()
{
    const Vec3 sight = _projector.SightTo(_origin);
    for (std::size_t axis = 0; axis < 3; ++axis)
    {
        const float foreshortening = std::abs(Vec3::Dot(sight, _axes[axis]));
        if (foreshortening < 0.985f)
            Add({Handle::Kind::Axis, axis}, false,
                {_origin + _axes[axis] * (_length * 0.14f), _origin + _axes[axis] * _length});
        if (_tool != Tool::Move || foreshortening < 0.15f)
            continue;
        const auto towardsEye = [&](const Vec3& way) { return way * (Vec3::Dot(way, sight) > 0 ? -_length : _length); };
        const Vec3 a = towardsEye(_axes[(axis + 1) % 3]);
        const Vec3 b = towardsEye(_axes[(axis + 2) % 3]);
        Add({Handle::Kind::Plane, axis}, true,
            {_origin + (a + b) * 0.2f, _origin + a * 0.45f + b * 0.2f, _origin + (a + b) * 0.45f,
             _origin + a * 0.2f + b * 0.45f});
    }
    _shapes.push_back({Handle{}, true, QRectF(*_projector.ToScreen(_origin) - QPointF(6, 6), QSizeF(12, 12))});
}

void Gizmo::Add(const Handle& handle, bool isFilled, const std::vector<Vec3>& points)
{
    Shape shape{handle, isFilled, {}};
    for (const Vec3& point : points)
        if (const std::optional<QPointF> screen = _projector.ToScreen(point))
            shape.points.append(*screen);
    if (shape.points.size() == std::ssize(points))
        _shapes.push_back(std::move(shape));
}

Vec3 Gizmo::AxisOf(const Handle& handle) const
{
    return handle.kind == Handle::Kind::Whole ? _projector.SightTo(_origin) : _axes[handle.axis];
}

std::vector<Vec3> Gizmo::TraceRing(const Handle& handle) const
{
    // Only the half on this side, unless the ring faces the eye.
    const Vec3 axis = AxisOf(handle);
    const Vec3 sight = _projector.SightTo(_origin);
    const bool isWhole = std::abs(Vec3::Dot(axis, sight)) > 0.97f;
    const Vec3 side = Vec3::Cross(axis, !isWhole                  ? sight
                                        : std::abs(axis.y) < 0.9f ? Vec3::Up
                                                                  : Vec3::Right)
                          .Normalized();
    const float radius = _length * (handle.kind == Handle::Kind::Whole ? 1.15f : 1);
    std::vector<Vec3> points;
    for (int degrees = -10; degrees <= (isWhole ? 350 : 190); degrees += 5)
        points.push_back(_origin + Quat::AngleAxis(static_cast<float>(degrees), axis) * side * radius);
    return points;
}

Vec3 Gizmo::FindOnRing(const Handle& handle, const QPointF& point) const
{
    return std::ranges::min(TraceRing(handle), {}, [&](const Vec3& any)
                            { return QLineF(_projector.ToScreen(any).value_or(QPointF()), point).length(); });
}

std::optional<Handle> Gizmo::HandleAt(const QPointF& point) const
{
    std::optional<Handle> found;
    double nearest = 8;
    for (const Shape& shape : _shapes)
    {
        const double inside = shape.handle.kind == Handle::Kind::Whole ? 0 : 3;
        const double distance = !shape.isFilled ? DistanceToLine(shape.points, point)
                                : shape.points.containsPoint(point, Qt::OddEvenFill) ? inside
                                                                                     : HUGE_VAL;
        if (distance <= nearest)
            std::tie(found, nearest) = std::pair(shape.handle, distance);
    }
    return found;
}

std::optional<QPointF> Gizmo::GripOf(const Handle& handle) const
{
    const auto shape = std::ranges::find(_shapes, handle, &Shape::handle);
    if (shape == _shapes.end())
        return std::nullopt;
    return shape->isFilled ? shape->points.boundingRect().center() : shape->points[(shape->points.size() + 1) / 3];
}

void Gizmo::Paint(QPainter& painter, const std::optional<Handle>& lit) const
{
    const QColor shade(0, 0, 0, 90);
    for (const Shape& shape : _shapes)
    {
        const bool isWhole = shape.handle.kind == Handle::Kind::Whole;
        QColor color = shape.handle == lit ? QColor(255, 226, 84)
                       : isWhole           ? theme::Text
                                           : theme::Axes[shape.handle.axis];
        if (shape.isFilled)
        {
            painter.setPen(QPen(color, 1.3));
            color.setAlpha(shape.handle == lit ? 170 : 80);
            painter.setBrush(color);
            painter.drawPolygon(shape.points);
            continue;
        }
        for (const QPen& pen : {QPen(shade, isWhole ? 3 : 4.5), QPen(color, isWhole ? 1.5 : 2.5)})
        {
            painter.setPen(pen);
            painter.drawPolyline(shape.points);
        }
        painter.setPen(shade);
        painter.setBrush(color);
        if (_tool != Tool::Rotate)
            PaintTip(painter, shape.points, _tool);
    }
}

} // namespace tenon::editor
