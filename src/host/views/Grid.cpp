#include "Grid.h"

#include "frame/Limits.h"

namespace tenon::host
{
namespace
{

/// On each side of the middle.
constexpr int Lines = 60;
constexpr int PiecesPerLine = 30;
constexpr int Levels = 3;

class GridDrawer
{
public:
    GridDrawer(const detail::ViewContext& view, const protocol::CameraPose& pose, float viewHeight)
        : _view(&view), _isFlat(pose.isOrthographic), _look(view.request.view.view.rows[2].Xyz()),
          _focus(view.request.view.projection.rows[1].y * viewHeight / 2), _middle(_isFlat ? pose.pivot : view.GetEye())
    {
        if (_isFlat && std::abs(_look.y) < 0.01f)
            (std::abs(_look.x) > std::abs(_look.z) ? _across : _along) = Vec3::Up;
        _normal = Vec3::Cross(_along, _across);
        const float height = Vec3::Dot(_middle, _normal);
        // Without perspective it is centred on where the view meets it.
        if (const float slope = Vec3::Dot(_look, _normal); _isFlat && std::abs(slope) > 0.01f)
            _middle -= _look * (height / slope);
        _distance = _isFlat ? pose.distance : std::max(std::abs(height), pose.distance / 20);
    }

    void Draw() const
    {
        const float level = std::log10(_distance / 3);
        const float finest = std::pow(10.0f, std::floor(level));
        // As the finest level fades out, each of the others takes on the strength of the one below.
        for (int step = 0; step < Levels; ++step)
        {
            const float rank = static_cast<float>(step) + 1 - (level - std::floor(level));
            const float spacing = finest * std::pow(10.0f, static_cast<float>(step));
            const float strength = std::min({rank * 1.5f, 1.0f, (Levels - rank) * 2});
            DrawLines(spacing, strength, _across, _along);
            DrawLines(spacing, strength, _along, _across);
        }
    }

private:
    /// Lines that run `along`, and lie `spacing` apart `across`.
    void DrawLines(float spacing, float strength, const Vec3& across, const Vec3& along) const
    {
        std::vector<LineVertex>& vertices = _view->packet.lineVertices;
        const float reach = spacing * Lines;
        const float first = std::round(Vec3::Dot(_middle, across) / spacing);
        for (int line = -Lines; line <= Lines; ++line)
        {
            const Vec3 start =
                across * ((first + static_cast<float>(line)) * spacing) + along * Vec3::Dot(_middle, along);
            LineVertex previous;
            for (int piece = 0; piece <= PiecesPerLine; ++piece)
            {
                // They are short near the middle, where the fading changes fastest.
                const float share = 2 * static_cast<float>(piece) / PiecesPerLine - 1;
                const Vec3 point = start + along * (share * std::abs(share) * reach);
                const LineVertex next{
                    point, PackedColor::From({0.68f, 0.68f, 0.68f, strength * AlphaAt(point, spacing, across)})};
                if (piece > 0 && (previous.color.a > 0 || next.color.a > 0) && IsSeen(previous.position, point))
                    vertices.insert(vertices.end(), {previous, next});
                previous = next;
            }
        }
    }

    bool IsSeen(const Vec3& from, const Vec3& to) const
    {
        return _view->frustum.MaySee(Bounds{Vec3::Min(from, to), Vec3::Max(from, to)});
    }

    float AlphaAt(const Vec3& point, float spacing, const Vec3& across) const
    {
        const Vec3 way = _isFlat ? _look : (point - _view->GetEye()).Normalized();
        const float scale = _isFlat ? _focus : _focus / std::max(Vec3::Distance(point, _view->GetEye()), 1e-6f);
        // How far it looks from its neighbour, in points.
        const float slope = std::abs(Vec3::Dot(way, _normal));
        const float gap = spacing * scale * slope / std::max(std::hypot(slope, Vec3::Dot(way, across)), 1e-6f);
        const Vec3 offset = point - _middle;
        const float out = std::hypot(Vec3::Dot(offset, _across), Vec3::Dot(offset, _along)) / (spacing * Lines);
        return 0.36f * detail::Within((gap - 3) / 20, 0, 1) * detail::Within(slope * 8, 0, 1) *
               detail::Within((1 - out) * 2, 0, 1);
    }

    const detail::ViewContext* _view;
    bool _isFlat;
    Vec3 _look;
    /// Points to a metre, one metre away.
    float _focus;
    Vec3 _middle;
    float _distance = 0;
    Vec3 _across = Vec3::Right;
    Vec3 _along = Vec3::Forward;
    Vec3 _normal;
};

} // namespace

void DrawGrid(const detail::ViewContext& view, const protocol::CameraPose& pose, float viewHeight)
{
    const std::size_t first = view.packet.lineVertices.size();
    GridDrawer(view, pose, viewHeight).Draw();
    if (view.packet.lineVertices.size() > first)
        view.queue.Add(detail::Stage::Lines, 0, LineDraw{detail::RangeFrom(first, view.packet.lineVertices), true});
}

} // namespace tenon::host
