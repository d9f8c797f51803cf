#include "Compass.h"

#include "common/Theme.h"

#include <QPainter>

namespace tenon::editor
{
namespace
{

constexpr QRectF Label(-38, 44, 76, 18);

} // namespace

Compass::Compass(const Projector& projector, int viewWidth)
    : _middle(viewWidth - 52, 50), _isOrthographic(projector.IsOrthographic())
{
    for (std::size_t axis = 0; const Vec3& way : {Vec3::Right, Vec3::Up, Vec3::Forward})
    {
        for (const float sign : {1.0f, -1.0f})
        {
            const Vec3 seen = projector.ToView(way * sign);
            _ends.push_back({axis, sign, _middle + QPointF(seen.x, -seen.y) * 28, seen.z});
        }
        ++axis;
    }
    std::ranges::sort(_ends, std::greater(), &End::depth);
}

void Compass::Paint(QPainter& painter) const
{
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 26, 110));
    painter.drawEllipse(_middle, 40, 40);
    painter.drawRoundedRect(Label.translated(_middle), 9, 9);
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(Qt::white);
    painter.drawText(Label.translated(_middle), Qt::AlignCenter, _isOrthographic ? "Orthographic" : "Perspective");
    small.setBold(true);
    painter.setFont(small);
    for (const End& end : _ends)
    {
        const QColor color = theme::Axes[end.axis];
        painter.setPen(QPen(color, end.sign > 0 ? 2 : 1));
        if (end.sign > 0)
            painter.drawLine(_middle, end.place);
        painter.setBrush(end.sign > 0 ? color : color.darker(260));
        painter.drawEllipse(end.place, end.sign > 0 ? 7 : 5.5, end.sign > 0 ? 7 : 5.5);
        painter.setPen(theme::Frame);
        if (end.sign > 0)
            painter.drawText(QRectF(end.place - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                             QString("XYZ"[end.axis]));
    }
    painter.restore();
}

std::optional<protocol::CameraPose> Compass::Click(const QPointF& point, protocol::CameraPose pose) const
{
    if (Label.contains(point - _middle))
    {
        pose.isOrthographic = !pose.isOrthographic;
        return pose;
    }
    const auto end = std::find_if(_ends.rbegin(), _ends.rend(),
                                  [&](const End& any) { return QLineF(any.place, point).length() < 10; });
    if (end == _ends.rend())
        return std::nullopt;
    pose.pitch = end->axis == 1 ? 90 * end->sign : 0;
    pose.yaw = end->axis == 0 ? -90 * end->sign : end->axis == 2 && end->sign > 0 ? 180 : 0;
    return pose;
}

} // namespace tenon::editor
