#pragma once

#include "Messages.h"

#include <QPointF>
#include <QSizeF>

namespace tenon::editor
{

/// Between the world and a widget, as one frame of the Scene view showed it.
class Projector
{
public:
    Projector(const protocol::Frame& frame, const QSizeF& size)
        : _camera(frame.cameraToWorld), _toView(frame.cameraToWorld.Inverse()), _projection(frame.projection),
          _size(size)
    {
    }

    /// Nothing if it is behind the camera.
    std::optional<QPointF> ToScreen(const Vec3& point) const
    {
        const Vec4 clip = _projection * Vec4(_toView.TransformPoint(point), 1);
        if (!(clip.w > 1e-4f) || !std::isfinite(clip.x + clip.y))
            return std::nullopt;
        return QPointF((clip.x / clip.w + 1) * _size.width() / 2, (1 - clip.y / clip.w) * _size.height() / 2);
    }

    /// Where the line of sight through `screen` meets a plane; nothing if it does not.
    std::optional<Vec3> ToPlane(const QPointF& screen, const Vec3& point, const Vec3& normal) const
    {
        const Vec3 onLens{static_cast<float>(2 * screen.x() / _size.width() - 1) / _projection.rows[0].x,
                          static_cast<float>(1 - 2 * screen.y() / _size.height()) / _projection.rows[1].y, 0};
        const Vec3 origin = _camera.TransformPoint(IsOrthographic() ? onLens : Vec3());
        const Vec3 way =
            _camera.TransformVector(IsOrthographic() ? Vec3::Forward : onLens + Vec3::Forward).Normalized();
        const float slope = Vec3::Dot(way, normal);
        const float distance = Vec3::Dot(point - origin, normal) / slope;
        if (std::abs(slope) < 1e-3f || (distance < 0 && !IsOrthographic()))
            return std::nullopt;
        return origin + way * distance;
    }

    /// How many metres one of the widget's points covers there.
    float ScaleAt(const Vec3& point) const
    {
        const float depth = IsOrthographic() ? 1 : _toView.TransformPoint(point).z;
        return 2 * depth / (_projection.rows[1].y * static_cast<float>(_size.height()));
    }

    Vec3 SightTo(const Vec3& point) const
    {
        return IsOrthographic() ? _camera.GetAxisZ() : (point - _camera.GetTranslation()).Normalized();
    }
    /// A direction, with +X to the right, +Y up and +Z into the screen.
    Vec3 ToView(const Vec3& way) const { return _toView.TransformVector(way); }
    bool IsOrthographic() const { return _projection.rows[3].w != 0; }

private:
    Matrix3x4 _camera;
    Matrix3x4 _toView;
    Matrix4x4 _projection;
    QSizeF _size;
};

} // namespace tenon::editor
