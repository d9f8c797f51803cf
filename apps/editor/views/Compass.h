#pragma once

#include "Projector.h"

class QPainter;

namespace tenon::editor
{

/// The axes in the Scene view's corner. A click on one looks along it, and one on the label changes the projection.
class Compass
{
public:
    Compass(const Projector& projector, int viewWidth);

    void Paint(QPainter& painter) const;
    /// Nothing if the click is not on it.
    std::optional<protocol::CameraPose> Click(const QPointF& point, protocol::CameraPose pose) const;

private:
    struct End
    {
        std::size_t axis;
        float sign;
        QPointF place;
        float depth;
    };

    QPointF _middle;
    bool _isOrthographic;
    /// The furthest first.
    std::vector<End> _ends;
};

} // namespace tenon::editor
