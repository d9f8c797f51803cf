#include "Outline.h"

#include "Shapes.h"

#include <unordered_set>

namespace tenon::host
{
namespace
{

/// Which samples of a picture some triangles cover. There are four to a pixel, so that the line is smooth.
class Silhouette
{
public:
    static constexpr int Fineness = 2;

    Silhouette(const Image& image, const detail::ViewRequest& eye)
        : _width(image.width * Fineness), _height(image.height * Fineness),
          _toClip(eye.view.projection * Matrix4x4::From(eye.view.view)), _rows(static_cast<std::size_t>(_height))
    {
    }

    void Add(const Shape& shape)
    {
        _clip.resize(shape.points.size());
        std::ranges::transform(shape.points, _clip.begin(),
                               [this](const Vec3& point) { return _toClip * Vec4{point, 1}; });
        for (std::size_t i = 0; i + 2 < shape.indices.size(); i += 3)
            AddTriangle({_clip[shape.indices[i]], _clip[shape.indices[i + 1]], _clip[shape.indices[i + 2]]});
    }

    /// Calls `visit` with each covered sample that is beside one that is not. The picture's own edge does not count.
    template <class Visit>
    void ForEachOnEdge(Visit visit) const
    {
        for (int y = 0; y < _height; ++y)
            for (int x = 0; x < _width && !RowAt(y).empty(); x += 64)
            {
                const std::uint64_t word = WordAt(x, y);
                const std::uint64_t left = word << 1U | (x > 0 ? WordAt(x - 64, y) >> 63U : 1);
                std::uint64_t right = word >> 1U | (x + 64 < _width ? WordAt(x + 64, y) << 63U : 0);
                if (x + 64 >= _width)
                    right |= std::uint64_t{1} << static_cast<unsigned>(_width - 1 - x);
                const std::uint64_t inner =
                    left & right & WordAt(x, std::max(y - 1, 0)) & WordAt(x, std::min(y + 1, _height - 1));
                for (std::uint64_t edge = word & ~inner; edge != 0; edge &= edge - 1)
                    visit(x + std::countr_zero(edge), y);
            }
    }

    bool Covers(int x, int y) const { return (WordAt(x, y) >> static_cast<unsigned>(x % 64) & 1U) != 0; }

private:
    const std::vector<std::uint64_t>& RowAt(int y) const { return _rows[static_cast<std::size_t>(y)]; }
    std::uint64_t WordAt(int x, int y) const
    {
        return RowAt(y).empty() ? 0 : RowAt(y)[static_cast<std::size_t>(x / 64)];
    }

    /// Cut at the near plane.
    void AddTriangle(const std::array<Vec4, 3>& corners)
    {
        std::array<Vec2, 4> polygon;
        std::size_t count = 0;
        const auto add = [&](const Vec4& clip)
        {
            polygon[count++] = {(1 + clip.x / clip.w) * static_cast<float>(_width) / 2,
                                (1 - clip.y / clip.w) * static_cast<float>(_height) / 2};
        };
        for (std::size_t i = 0; i < 3; ++i)
        {
            const Vec4& from = corners[i];
            const Vec4& to = corners[(i + 1) % 3];
            const float fromDepth = from.w - from.z;
            const float toDepth = to.w - to.z;
            if (fromDepth >= 0)
                add(from);
            if ((fromDepth >= 0) != (toDepth >= 0))
                add(fromDepth >= 0 ? from + (to - from) * (fromDepth / (fromDepth - toDepth))
                                   : to + (from - to) * (toDepth / (toDepth - fromDepth)));
        }
        Fill(std::span(polygon).first(count));
    }

    /// The first sample whose middle is at or after `place`.
    static int SampleAt(float place, int limit)
    {
        return static_cast<int>(std::ceil(detail::Within(place - 0.5f, 0, static_cast<float>(limit))));
    }

    void Fill(std::span<const Vec2> polygon)
    {
        Bounds box;
        for (const Vec2& point : polygon)
            box.Encapsulate(Vec3{point.x, point.y, 0});
        for (int y = SampleAt(box.min.y, _height), end = SampleAt(box.max.y, _height); y < end; ++y)
        {
            const float level = static_cast<float>(y) + 0.5f;
            float left = box.max.x;
            float right = box.min.x;
            for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++)
            {
                // From the top down, so that two triangles agree on the edge that they share.
                const bool falls = polygon[before].y < polygon[i].y;
                const Vec2& top = polygon[falls ? before : i];
                const Vec2& bottom = polygon[falls ? i : before];
                if (level < top.y || level >= bottom.y)
                    continue;
                const float x = top.x + (bottom.x - top.x) * ((level - top.y) / (bottom.y - top.y));
                left = std::min(left, x);
                right = std::max(right, x);
            }
            FillRow(y, SampleAt(left, _width), SampleAt(right, _width));
        }
    }

    void FillRow(int y, int first, int end)
    {
        std::vector<std::uint64_t>& row = _rows[static_cast<std::size_t>(y)];
        row.resize(static_cast<std::size_t>(_width + 63) / 64);
        while (first < end)
        {
            const int count = std::min(end - first, 64 - first % 64);
            row[static_cast<std::size_t>(first / 64)] |= UINT64_MAX >> static_cast<unsigned>(64 - count)
                                                                           << static_cast<unsigned>(first % 64);
            first += count;
        }
    }

    int _width;
    int _height;
    Matrix4x4 _toClip;
    /// A bit for each sample; a row that nothing has touched is empty.
    std::vector<std::vector<std::uint64_t>> _rows;
    std::vector<Vec4> _clip;
};

/// For each pixel, a bit for each of its samples that is outside the silhouette and within `width` pixels of it.
std::vector<std::uint8_t> FindRim(const Silhouette& silhouette, float width, const Image& image)
{
    constexpr int Fineness = Silhouette::Fineness;
    const float reach = std::max(width, 1.0f) * Fineness + 0.4f;
    std::vector<std::pair<int, int>> disc;
    for (int y = -static_cast<int>(reach); y <= static_cast<int>(reach); ++y)
        for (int x = -static_cast<int>(reach); x <= static_cast<int>(reach); ++x)
            if (static_cast<float>(x * x + y * y) <= reach * reach)
                disc.emplace_back(x, y);

    std::vector<std::uint8_t> rim(image.rgba.size() / Image::BytesPerPixel);
    const auto stamp = [&](int edgeX, int edgeY)
    {
        for (const auto& [across, down] : disc)
        {
            const int x = edgeX + across;
            const int y = edgeY + down;
            if (x >= 0 && y >= 0 && x < image.width * Fineness && y < image.height * Fineness &&
                !silhouette.Covers(x, y))
                rim[static_cast<std::size_t>(y / Fineness * image.width + x / Fineness)] |=
                    static_cast<std::uint8_t>(1U << static_cast<unsigned>(y % Fineness * Fineness + x % Fineness));
        }
    };
    silhouette.ForEachOnEdge(stamp);
    return rim;
}

} // namespace

void DrawOutline(std::span<GameObject* const> objects, const detail::ViewRequest& eye, float width, Image& image)
{
    if (objects.empty())
        return;
    Silhouette silhouette(image, eye);
    ShapeFinder shapes(eye.view.view.Inverse());
    const std::function<bool(const Bounds&)> isSeen = [frustum = eye.GetFrustum()](const Bounds& box)
    { return frustum.MaySee(box); };
    const std::unordered_set<const GameObject*> selected(objects.begin(), objects.end());
    for (const GameObject* object : objects)
        for (detail::Node root = detail::Node::Of(object), node = root; node;)
        {
            // A descendant that is selected too has its own turn.
            const bool isOwn = node == root || !selected.contains(node.GetObject());
            if (isOwn && isSeen(MeasureShapes(*node.GetObject())))
                shapes.ForEach(*node.GetObject(), [&](const Shape& shape) { silhouette.Add(shape); }, isSeen);
            node = NextInTree(root, node, isOwn);
        }

    constexpr std::array Orange{255, 102, 0};
    constexpr int Samples = Silhouette::Fineness * Silhouette::Fineness;
    const std::vector<std::uint8_t> rim = FindRim(silhouette, width, image);
    for (std::size_t pixel = 0; pixel < rim.size(); ++pixel)
        for (std::size_t channel = 0; rim[pixel] != 0 && channel < Orange.size(); ++channel)
        {
            std::uint8_t& value = image.rgba[pixel * Image::BytesPerPixel + channel];
            value = static_cast<std::uint8_t>(value + (Orange[channel] - value) * std::popcount(rim[pixel]) / Samples);
        }
}

} // namespace tenon::host
