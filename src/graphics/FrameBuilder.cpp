#include "FrameBuilder.h"

#include "BuiltinMeshes.h"
#include "Builtins.h"
#include "Frustum.h"

#include <tenon/graphics/Camera.h>
#include <tenon/graphics/Light.h>
#include <tenon/graphics/MeshRenderer.h>

namespace tenon
{
namespace
{

const std::string PlaceholderMesh = "Cube";
/// Two neutral tones, so that a stand-in model shows against a floor whose material is missing too.
constexpr Color MissingMaterialTint{0.68f, 0.7f, 0.72f};
constexpr Color MissingShapeTint{1, 0.9f, 0.74f};

Color Tinted(const Color& color, const Color& tint)
{
    return {color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a};
}

Vec3 Abs(const Vec3& v)
{
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

/// Of a sphere that holds the box, however the matrix shears it.
float WorldRadius(const Matrix3x4& world, const Vec3& reach)
{
    return (Abs(world.GetAxisX()) * reach.x + Abs(world.GetAxisY()) * reach.y + Abs(world.GetAxisZ()) * reach.z)
        .Length();
}

/// An object's scale suits its model's units, which are unknown; a metre cube standing at its origin is always seen.
Matrix3x4 StandInForModel(const Transform& transform)
{
    return Matrix3x4::Compose(transform.GetPosition() + transform.GetUp() / 2, transform.GetRotation(), Vec3::One);
}

} // namespace

const FramePacket& FrameBuilder::Build(World& world, float aspect)
{
    world.MakeCurrent();
    const detail::WorldState& state = detail::WorldState::Of(world);
    AddCamera(aspect);
    AddLights(state);
    const Frustum frustum(_packet.viewProjection);
    detail::ForEachLive<MeshRenderer>(state, [&](const MeshRenderer& renderer) { AddRenderer(renderer, frustum); });
    EmptyBuckets();
    return _packet;
}

void FrameBuilder::AddCamera(float aspect)
{
    const Camera* main = Camera::GetMain();
    if (main == nullptr && !std::exchange(_warnedOfNoCamera, true))
        Log::Warn("no Camera is active and enabled, so the view is from (0, 1, -10)");

    const Camera standIn;
    const Camera& lens = main != nullptr ? *main : standIn;
    _packet.eyePosition = main != nullptr ? main->GetTransform()->GetPosition() : Vec3{0, 1, -10};
    const Matrix3x4 view =
        main != nullptr ? main->GetViewMatrix() : Matrix3x4::Compose(-_packet.eyePosition, {}, Vec3::One);
    _packet.viewProjection = lens.GetProjectionMatrix(aspect) * Matrix4x4::From(view);
    _packet.background = lens.GetBackgroundColor();
}

void FrameBuilder::AddLights(const detail::WorldState& world)
{
    std::vector<DirectionalLight>& lights = _packet.lights;
    lights.clear();
    const auto add = [&](const Light& light)
    {
        const DirectionalLight added{light.GetDirection(), light.GetColor(), std::max(light.GetIntensity(), 0.0f)};
        lights.insert(std::ranges::upper_bound(lights, added.intensity, std::greater(), &DirectionalLight::intensity),
                      added);
        lights.resize(std::min(lights.size(), FramePacket::MaxDirectionalLights));
    };
    detail::ForEachLive<Light>(world, add);
}

void FrameBuilder::AddRenderer(const MeshRenderer& renderer, const Frustum& frustum)
{
    const bool hasModel = !renderer.GetModel().IsEmpty();
    if (!hasModel && renderer.GetMesh().IsEmpty())
        return;
    const KnownMesh& mesh = FindMesh(hasModel ? PlaceholderMesh : renderer.GetMesh().GetPath());
    const Transform& transform = *renderer.GetTransform();
    MeshInstance instance{hasModel ? StandInForModel(transform) : transform.GetWorldMatrix(), renderer.GetColor()};
    if (renderer.GetGameObject()->GetCheckFrustum() &&
        !frustum.MaySee(instance.world.GetTranslation(), WorldRadius(instance.world, mesh.reach)))
        return;

    const bool placeholder = hasModel || mesh.isPlaceholder || !renderer.GetMaterial().IsEmpty();
    if (placeholder)
        instance.color =
            Tinted(instance.color, hasModel || mesh.isPlaceholder ? MissingShapeTint : MissingMaterialTint);
    const bool counterClockwise = renderer.IsFrontCounterClockwise() != (instance.world.Determinant() < 0);
    const BucketKey key{mesh.data.get(), renderer.GetFillMode(), renderer.GetCullMode(), counterClockwise, placeholder};
    const auto [entry, isNew] = _bucketIndices.try_emplace(key, _buckets.size());
    if (isNew)
        _buckets.push_back(
            {{mesh.data, renderer.GetFillMode(), renderer.GetCullMode(), counterClockwise, placeholder}, {}});
    _buckets[entry->second].instances.push_back(instance);
}

const FrameBuilder::KnownMesh& FrameBuilder::FindMesh(const std::string& name)
{
    const auto [entry, isNew] = _meshes.try_emplace(name);
    KnownMesh& mesh = entry->second;
    if (!isNew)
        return mesh;
    mesh.data = FindBuiltinMesh(name);
    mesh.isPlaceholder = !mesh.data;
    if (mesh.isPlaceholder)
        mesh.data = FindBuiltinMesh(PlaceholderMesh);
    for (const Vertex& vertex : mesh.data->vertices)
    {
        const Vec3 far = Abs(vertex.position);
        mesh.reach = {std::max(mesh.reach.x, far.x), std::max(mesh.reach.y, far.y), std::max(mesh.reach.z, far.z)};
    }
    return mesh;
}

void FrameBuilder::EmptyBuckets()
{
    _packet.batches.clear();
    _packet.instances.clear();
    for (Bucket& bucket : _buckets)
    {
        if (bucket.instances.empty())
            continue;
        MeshBatch& batch = _packet.batches.emplace_back(bucket.batch);
        batch.firstInstance = static_cast<std::uint32_t>(_packet.instances.size());
        batch.instanceCount = static_cast<std::uint32_t>(bucket.instances.size());
        _packet.instances.insert(_packet.instances.end(), bucket.instances.begin(), bucket.instances.end());
        bucket.instances.clear();
    }
}

} // namespace tenon
