#include "Picking.h"

#include "Shapes.h"

namespace tenon::host
{
namespace
{

constexpr float Never = std::numeric_limits<float>::infinity();

bool Meets(const Ray& ray, const Bounds& box)
{
    const Vec3 steps{1 / ray.direction.x, 1 / ray.direction.y, 1 / ray.direction.z};
    // So that a flat box has an inside, whatever the rounding.
    const Bounds wide = detail::Widened(box, 1e-4f * (box.GetSize().Length() + Vec3::Distance(box.min, ray.origin)));
    const Vec3 a = (wide.min - ray.origin) * steps;
    const Vec3 b = (wide.max - ray.origin) * steps;
    const Vec3 in = Vec3::Min(a, b);
    const Vec3 out = Vec3::Max(a, b);
    return !box.IsEmpty() && std::max({in.x, in.y, in.z, 0.0f}) <= std::min({out.x, out.y, out.z});
}

/// By Möller and Trumbore's method.
float FindDistance(const Ray& ray, const Shape& shape)
{
    // A ray along the edge between two triangles must not slip through.
    constexpr float Slack = 1e-4f;
    float nearest = Never;
    for (std::size_t i = 0; i + 2 < shape.indices.size(); i += 3)
    {
        const Vec3& corner = shape.points[shape.indices[i]];
        const Vec3 first = shape.points[shape.indices[i + 1]] - corner;
        const Vec3 second = shape.points[shape.indices[i + 2]] - corner;
        const Vec3 across = Vec3::Cross(ray.direction, second);
        const float facing = Vec3::Dot(first, across);
        const Vec3 offset = ray.origin - corner;
        const Vec3 normal = Vec3::Cross(offset, first);
        const float u = Vec3::Dot(offset, across) / facing;
        const float v = Vec3::Dot(ray.direction, normal) / facing;
        const float distance = Vec3::Dot(second, normal) / facing;
        if (facing * shape.side >= 0 && u >= -Slack && v >= -Slack && u + v <= 1 + Slack && distance >= 0)
            nearest = std::min(nearest, distance);
    }
    return nearest;
}

} // namespace

std::vector<Hit> PickAlong(const Ray& ray, const detail::ViewRequest& eye, const detail::WorldState& world)
{
    ShapeFinder shapes(eye.view.view.Inverse());
    const std::function<bool(const Bounds&)> meets = [&](const Bounds& box) { return Meets(ray, box); };
    std::vector<Hit> hits;
    const auto consider = [&](detail::Node node)
    {
        const GameObject& object = *node.GetObject();
        float nearest = Never;
        if (meets(MeasureShapes(object)))
            shapes.ForEach(
                object, [&](const Shape& shape) { nearest = std::min(nearest, FindDistance(ray, shape)); }, meets);
        if (nearest < Never)
            hits.push_back({nearest, object.GetId()});
    };
    world.objects.ForEach(consider);
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    return hits;
}

std::vector<ObjectId> PickWithin(const Bounds& area, const detail::ViewRequest& eye, const detail::WorldState& world)
{
    const Matrix4x4 toClip = eye.view.projection * Matrix4x4::From(eye.view.view);
    const auto holds = [&](const Vec3& point)
    {
        const Vec4 clip = toClip * Vec4{point, 1};
        return clip.w > 0 && area.Contains({clip.x / clip.w, clip.y / clip.w, 0});
    };
    ShapeFinder shapes(eye.view.view.Inverse());
    const detail::Frustum frustum = eye.GetFrustum();
    std::vector<ObjectId> objects;
    const auto consider = [&](detail::Node node)
    {
        const GameObject& object = *node.GetObject();
        bool isInside = frustum.MaySee(MeasureShapes(object));
        if (isInside)
            shapes.ForEach(object, [&](const Shape& shape)
                           { isInside = isInside && std::ranges::all_of(shape.points, holds); });
        if (isInside)
            objects.push_back(object.GetId());
    };
    world.objects.ForEach(consider);
    const auto considerMarked = [&](const Component& component)
    {
        if (MeasureShapes(*component.GetGameObject()).IsEmpty() && holds(component.GetTransform()->GetPosition()))
            objects.push_back(component.GetGameObject()->GetId());
    };
    ForEachMarked(world, considerMarked);
    return objects;
}

} // namespace tenon::host
