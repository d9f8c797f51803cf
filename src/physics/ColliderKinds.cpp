#include "Builtins.h"
#include "ValueLimits.h"

#include <tenon/graphics/Terrain.h>
#include <tenon/physics/BoxCollider.h>
#include <tenon/physics/CapsuleCollider.h>
#include <tenon/physics/MeshCollider.h>
#include <tenon/physics/SphereCollider.h>
#include <tenon/physics/TerrainCollider.h>

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& BoxRegistration = detail::RegisterBuiltin<BoxCollider>();
[[maybe_unused]] const auto& CapsuleRegistration = detail::RegisterBuiltin<CapsuleCollider>();
[[maybe_unused]] const auto& MeshRegistration = detail::RegisterBuiltin<MeshCollider>();
[[maybe_unused]] const auto& SphereRegistration = detail::RegisterBuiltin<SphereCollider>();
[[maybe_unused]] const auto& TerrainRegistration = detail::RegisterBuiltin<TerrainCollider>();

} // namespace

void BoxCollider::Reflect(TypeBuilder<BoxCollider>& type)
{
    detail::LengthLimits.Bound(AnnouncedField<&BoxCollider::_size>(type, "size"))
        .Tooltip("The full lengths of its edges");
    detail::OffsetLimits.Bound(AnnouncedField<&BoxCollider::_center>(type, "center"));
}

void BoxCollider::SetSize(const Vec3& size)
{
    if (detail::LengthLimits.Accept(*this, "size", size))
        Change(_size, size);
}

void BoxCollider::SetCenter(const Vec3& center)
{
    if (detail::OffsetLimits.Accept(*this, "center", center))
        Change(_center, center);
}

void SphereCollider::Reflect(TypeBuilder<SphereCollider>& type)
{
    detail::LengthLimits.Bound(AnnouncedField<&SphereCollider::_radius>(type, "radius"));
    detail::OffsetLimits.Bound(AnnouncedField<&SphereCollider::_center>(type, "center"));
}

void SphereCollider::SetRadius(float radius)
{
    if (detail::LengthLimits.Accept(*this, "radius", radius))
        Change(_radius, radius);
}

void SphereCollider::SetCenter(const Vec3& center)
{
    if (detail::OffsetLimits.Accept(*this, "center", center))
        Change(_center, center);
}

void CapsuleCollider::Reflect(TypeBuilder<CapsuleCollider>& type)
{
    detail::LengthLimits.Bound(AnnouncedField<&CapsuleCollider::_radius>(type, "radius"));
    detail::LengthLimits.Bound(AnnouncedField<&CapsuleCollider::_height>(type, "height")).Tooltip("From tip to tip");
    AnnouncedField<&CapsuleCollider::_direction>(type, "direction");
    detail::OffsetLimits.Bound(AnnouncedField<&CapsuleCollider::_center>(type, "center"));
}

void CapsuleCollider::SetRadius(float radius)
{
    if (detail::LengthLimits.Accept(*this, "radius", radius))
        Change(_radius, radius);
}

void CapsuleCollider::SetHeight(float height)
{
    if (detail::LengthLimits.Accept(*this, "height", height))
        Change(_height, height);
}

void CapsuleCollider::SetCenter(const Vec3& center)
{
    if (detail::OffsetLimits.Accept(*this, "center", center))
        Change(_center, center);
}

void MeshCollider::Reflect(TypeBuilder<MeshCollider>& type)
{
    AnnouncedField<&MeshCollider::_mesh>(type, "mesh").Tooltip("With none, the MeshRenderer's model or mesh");
    AnnouncedField<&MeshCollider::_convex>(type, "convex").Tooltip("Always so for a trigger or a dynamic body");
}

void MeshCollider::SetMesh(const AssetRef<Mesh>& mesh)
{
    ChangeField(_mesh, mesh);
    AnnounceChange();
}

void TerrainCollider::Reflect(TypeBuilder<TerrainCollider>& type)
{
    type.Require<Terrain>();
}

} // namespace tenon
