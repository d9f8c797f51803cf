#include "ShadowCascades.h"

namespace tenon::detail
{
namespace
{

/// Room around the sphere for the filter, the offset along normals and the snapping.
constexpr float MarginInTexels = 6;

/// Mostly in equal ratios, which suits a perspective, and a little in equal steps, so that the first is not tiny.
float SplitAt(float share, float nearest, float furthest, bool isOrthographic)
{
    constexpr float Evenness = 0.2f;
    const float even = Mathf::Lerp(nearest, furthest, share);
    if (isOrthographic || share == 0)
        return even;
    const float start = Within(furthest / 200, nearest);
    return Mathf::Lerp(start * std::pow(furthest / start, share), even, Evenness);
}

/// From the middle of the view to a corner: in metres, or for a perspective in metres for each metre of depth.
float SpreadOf(const ViewRequest& request)
{
    return Vec2{1 / request.view.projection.rows[0].x, 1 / request.view.projection.rows[1].y}.Length();
}

struct SliceSphere
{
    float depth;
    float radius;
};

/// The smallest that holds the part of the view between two depths.
SliceSphere SphereAround(const ViewRequest& request, float from, float to)
{
    const float spread = SpreadOf(request);
    const bool isFlat = request.IsOrthographic();
    const float depth = isFlat ? (from + to) / 2 : std::min(to, (from + to) / 2 * (1 + spread * spread));
    return {depth, std::hypot(to - depth, isFlat ? spread : spread * to)};
}

ShadowCascade CascadeAround(const Vec3& center, float radius, const CascadePlan& plan)
{
    const auto mapSize = static_cast<float>(plan.mapSize);
    const float texelSize = 2 * radius / (mapSize - 2 * MarginInTexels);
    const float halfWidth = texelSize * mapSize / 2;
    const Quat toLight = Quat::LookRotation(plan.lightDirection).Inverse();
    const Vec3 exact = toLight * center;
    const Vec3 snapped{std::round(exact.x / texelSize) * texelSize, std::round(exact.y / texelSize) * texelSize,
                       exact.z};
    const Matrix4x4 view = Matrix4x4::From(Matrix3x4::Compose(-snapped, toLight, Vec3::One));
    return {Matrix4x4::Orthographic(halfWidth, 1, -halfWidth, halfWidth) * view, center, radius, texelSize, {}};
}

} // namespace

float FindShadowStart(const ViewRequest& request, const SphereList& spheres)
{
    if (!request.IsOrthographic())
        return 0;
    const Frustum frustum = request.GetFrustum();
    const float margin = 2 * SpreadOf(request);
    float nearest = std::numeric_limits<float>::infinity();
    for (std::size_t item = 0; item < spheres.count; ++item)
        if (const Vec3 center{spheres.x[item], spheres.y[item], spheres.z[item]};
            spheres.radius[item] < margin && frustum.MaySee(center, spheres.radius[item]))
            nearest = std::min(nearest, Vec4::Dot(request.view.view.rows[2], {center, 1}));
    return std::isfinite(nearest) ? std::max(nearest - margin, 0.0f) : 0;
}

void FitCascades(const ViewRequest& request, const CascadePlan& plan, View& view)
{
    const float nearest = Within(plan.start, request.depths.nearClip);
    const float furthest = std::min(request.depths.farClip, nearest + plan.distance);
    view.cascadeCount = furthest > nearest ? plan.count : 0;
    const auto splitAt = [&](std::uint32_t index)
    {
        const float share = static_cast<float>(index) / static_cast<float>(plan.count);
        return SplitAt(share, nearest, furthest, request.IsOrthographic());
    };
    for (std::uint32_t index = 0; index < view.cascadeCount; ++index)
    {
        // Each reaches back a little, to where the one before begins to blend into it.
        const float from = Mathf::Lerp(nearest, splitAt(index), 0.8f);
        const auto [depth, radius] = SphereAround(request, from, splitAt(index + 1));
        view.cascades[index] = CascadeAround(view.eyePosition + view.view.rows[2].Xyz() * depth, radius, plan);
    }
}

} // namespace tenon::detail
