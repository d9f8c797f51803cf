#pragma once

#include "Projector.h"

#include <QPolygonF>

class QPainter;

namespace tenon::editor
{

enum class Tool : std::uint8_t
{
    Move,
    Rotate,
    Scale
};

/// A part of a gizmo that can be dragged.
struct Handle
{
    enum class Kind : std::uint8_t
    {
        Axis,
        /// The one across its axis.
        Plane,
        /// In the screen's plane, about the line of sight, or on all axes.
        Whole
    };

    Kind kind = Kind::Whole;
    std::size_t axis = 0;

    bool operator==(const Handle&) const = default;
};

/// A tool's handles on an object, at a constant size on the screen.
class Gizmo
{
public:
    /// In the widget's points.
    static constexpr float Size = 84;

    Gizmo(Tool tool, bool isLocal, const protocol::Anchor& anchor, const Projector& projector);

    std::optional<Handle> HandleAt(const QPointF& point) const;
    /// A point by which it can be dragged, if it is shown.
    std::optional<QPointF> GripOf(const Handle& handle) const;
    void Paint(QPainter& painter, const std::optional<Handle>& lit) const;

    Tool GetTool() const { return _tool; }
    const Projector& GetProjector() const { return _projector; }
    const Vec3& GetOrigin() const { return _origin; }
    const std::array<Vec3, 3>& GetAxes() const { return _axes; }
    /// In metres.
    float GetLength() const { return _length; }
    /// An axis, or for the whole the line of sight.
    Vec3 AxisOf(const Handle& handle) const;
    /// The point of a ring that is nearest to one on the screen.
    Vec3 FindOnRing(const Handle& handle, const QPointF& point) const;

private:
    struct Shape
    {
        Handle handle;
        /// An area, or else a line.
        bool isFilled = false;
        QPolygonF points;
    };

    std::vector<Vec3> TraceRing(const Handle& handle) const;
    void Add(const Handle& handle, bool isFilled, const std::vector<Vec3>& points);
    void AddStraightHandles();

    Tool _tool;
    Projector _projector;
    Vec3 _origin;
    std::array<Vec3, 3> _axes{Vec3::Right, Vec3::Up, Vec3::Forward};
    float _length = 0;
    std::vector<Shape> _shapes;
};

/// The rotation of an anchor's parent space.
Quat ParentRotationOf(const protocol::Anchor& anchor);

} // namespace tenon::editor
