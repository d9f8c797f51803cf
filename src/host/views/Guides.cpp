#include "Guides.h"

#include "AssetAccess.h"
#include "Shapes.h"
#include "frame/CameraViews.h"

#include <tenon/graphics/Camera.h>
#include <tenon/graphics/Debug.h>
#include <tenon/graphics/Light.h>
#include <tenon/physics/BoxCollider.h>
#include <tenon/physics/CapsuleCollider.h>
#include <tenon/physics/CharacterController.h>
#include <tenon/physics/MeshCollider.h>
#include <tenon/physics/SphereCollider.h>

namespace tenon::host
{
namespace
{

constexpr Color ColliderGreen{0.45f, 1, 0.42f};
constexpr Color CameraWhite{0.95f, 0.95f, 0.95f};
constexpr Color LightYellow{1, 0.95f, 0.45f};

/// Strong where it is in sight, and faint where something hides it.
void DrawTwice(const Color& color, FunctionRef<void(const DebugStyle&)> draw)
{
    draw({color});
    draw({{color.r, color.g, color.b, 0.15f}, 0, true});
}

void DrawCapsule(const Transform& transform, const Vec3& center, const Vec3& axis, float radius, float height,
                 const Quat& turn, const DebugStyle& style)
{
    const Vec3 scale = Vec3::Abs(transform.GetLossyScale());
    const Vec3 across = scale * (Vec3::One - axis);
    radius *= std::max({across.x, across.y, across.z});
    const Vec3 reach = turn * axis * std::max(height * Vec3::Dot(scale, axis) / 2 - radius, 1e-4f);
    Debug::DrawCapsule(transform.TransformCoord(center) - reach, transform.TransformCoord(center) + reach, radius,
                       style);
}

void DrawEdges(const Shape& shape, const DebugStyle& style)
{
    constexpr std::size_t MaxEdges = 30'000;
    for (std::size_t i = 0; i < std::min(shape.indices.size(), MaxEdges); ++i)
        Debug::DrawLine(shape.points[shape.indices[i]], shape.points[shape.indices[i % 3 == 2 ? i - 2 : i + 1]], style);
}

void DrawMesh(const MeshCollider& collider, const DebugStyle& style)
{
    const Mesh* mesh = detail::UseAsset(collider.GetMesh(), collider);
    if (mesh == nullptr)
    {
        ShapeFinder({}).ForEach(*collider.GetGameObject(), [&](const Shape& shape) { DrawEdges(shape, style); });
        return;
    }
    const MeshData& data = *detail::AssetAccess::DataOf(*mesh);
    const Matrix3x4 world = collider.GetTransform()->GetWorldMatrix();
    std::vector<Vec3> points;
    for (const Vertex& vertex : data.vertices)
        points.push_back(world.TransformPoint(vertex.position));
    DrawEdges({points, data.indices}, style);
}

void DrawCollider(const Collider& collider, const DebugStyle& style)
{
    const Transform& transform = *collider.GetTransform();
    const Vec3 scale = Vec3::Abs(transform.GetLossyScale());
    constexpr std::array Axes{Vec3::Right, Vec3::Up, Vec3::Forward};
    if (const auto* box = dynamic_cast<const BoxCollider*>(&collider))
        Debug::DrawBox(transform.TransformCoord(box->GetCenter()), box->GetSize() * scale, transform.GetRotation(),
                       style);
    else if (const auto* sphere = dynamic_cast<const SphereCollider*>(&collider))
        for (const Vec3& axis : Axes)
            Debug::DrawCircle(transform.TransformCoord(sphere->GetCenter()), transform.GetRotation() * axis,
                              sphere->GetRadius() * std::max({scale.x, scale.y, scale.z}), style);
    else if (const auto* capsule = dynamic_cast<const CapsuleCollider*>(&collider))
        DrawCapsule(transform, capsule->GetCenter(), Axes[static_cast<std::size_t>(capsule->GetDirection()) % 3],
                    capsule->GetRadius(), capsule->GetHeight(), transform.GetRotation(), style);
    else if (const auto* character = dynamic_cast<const CharacterController*>(&collider))
        DrawCapsule(transform, character->GetCenter(), Vec3::Up, character->GetRadius(), character->GetHeight(), {},
                    style);
    else if (const auto* mesh = dynamic_cast<const MeshCollider*>(&collider); mesh != nullptr && !style.onTop)
        DrawMesh(*mesh, style);
}

void DrawFrustum(const Camera& camera, const DebugStyle& style)
{
    const auto [corner, size] = detail::ScreenAreaOf(camera);
    const auto [nearClip, farClip] = detail::DepthRangeOf(camera);
    const std::array corners{corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}};
    const auto at = [&](std::size_t index, float depth)
    { return camera.ScreenToWorldPoint({corners[index % 4].x, corners[index % 4].y, depth}); };
    for (std::size_t i = 0; i < corners.size(); ++i)
    {
        Debug::DrawLine(at(i, nearClip), at(i + 1, nearClip), style);
        Debug::DrawLine(at(i, farClip), at(i + 1, farClip), style);
        Debug::DrawLine(at(i, nearClip), at(i, farClip), style);
    }
}

void DrawLight(const Light& light, const DebugStyle& style)
{
    const Vec3 position = light.GetTransform()->GetPosition();
    if (light.GetLightType() == LightType::Point)
    {
        Debug::DrawSphere(position, light.GetRange(), style);
        return;
    }
    const bool isSpot = light.GetLightType() == LightType::Spot;
    const Vec3 way = light.GetDirection();
    const float halfAngle = light.GetSpotAngle() / 2 * Mathf::Deg2Rad;
    const float radius = isSpot ? light.GetRange() * std::sin(halfAngle) : 0.3f;
    const Vec3 end = position + way * (isSpot ? light.GetRange() * std::cos(halfAngle) : 1.5f);
    Debug::DrawCircle(isSpot ? end : position, way, radius, style);
    for (int degrees = 0; degrees < 360; degrees += isSpot ? 90 : 45)
    {
        const Vec3 out = Quat::LookRotation(way) * Quat::Euler(0, 0, static_cast<float>(degrees)) * Vec3::Up * radius;
        Debug::DrawLine(isSpot ? position : position + out, end + out, style);
    }
}

} // namespace

void DrawGuides(const GameObject& object)
{
    if (!object.IsActiveInHierarchy())
        return;
    if (const Collider* collider = object.GetCollider(); collider != nullptr && collider->IsEnabled())
        DrawTwice(ColliderGreen, [&](const DebugStyle& style) { DrawCollider(*collider, style); });
    if (const Camera* camera = object.GetCamera())
        DrawTwice(CameraWhite, [&](const DebugStyle& style) { DrawFrustum(*camera, style); });
    if (const Light* light = object.GetLight())
        DrawTwice(LightYellow, [&](const DebugStyle& style) { DrawLight(*light, style); });
}

} // namespace tenon::host
