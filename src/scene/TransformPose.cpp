#include "Pose.h"

#include "Sockets.h"

#include <tenon/scene/Registration.h>

namespace tenon
{
namespace
{

using detail::Node;

Vec3 SignsOf(const Vec3& scale)
{
    return {std::copysign(1.0f, scale.x), std::copysign(1.0f, scale.y), std::copysign(1.0f, scale.z)};
}

/// What a bone does to directions.
struct Turn
{
    Quat rotation;
    Vec3 signs = Vec3::One;
};

Turn TurnOfBone(Node node)
{
    Turn turn;
    if (Vec3 position; node.Is(detail::OnBone)) [[unlikely]]
    {
        detail::Sockets::Of(node).matrix.Decompose(position, turn.rotation, turn.signs);
        turn.signs = SignsOf(turn.signs);
    }
    return turn;
}

/// The signs of the scales from a node up to its root, multiplied axis by axis.
Vec3 MirrorOf(Node node)
{
    Vec3 signs = Vec3::One;
    for (; node; node = node.GetParent())
        signs = signs * SignsOf(node.page->scales[node.lane]) * TurnOfBone(node).signs;
    return signs;
}

/// The same turn as seen in a mirror.
Quat Mirrored(const Quat& turn, const Vec3& signs)
{
    return {turn.x * signs.y * signs.z, turn.y * signs.x * signs.z, turn.z * signs.x * signs.y, turn.w};
}

/// From the space of the node's bone, if it has one, to its parent's.
Quat OutOfBone(Node node, const Quat& rotation)
{
    if (!node.Is(detail::OnBone)) [[likely]]
        return rotation;
    const Turn bone = TurnOfBone(node);
    return bone.rotation * Mirrored(rotation, bone.signs);
}

Quat IntoBone(Node node, const Quat& rotation)
{
    if (!node.Is(detail::OnBone)) [[likely]]
        return rotation;
    const Turn bone = TurnOfBone(node);
    return Mirrored(bone.rotation.Inverse() * rotation, bone.signs);
}

/// Applies `change`, which is the socket's matrix or its inverse, to the local pose.
void CrossSocket(Node node, const Matrix3x4& change)
{
    Touch(node);
    Vec3& position = node.page->positions[node.lane];
    Quat& rotation = node.page->rotations[node.lane];
    Vec3& scale = node.page->scales[node.lane];
    if (change != Matrix3x4())
        (change * Matrix3x4::Compose(position, rotation, scale))
            .Decompose(position, rotation, scale, SignsOf(scale) * TurnOfBone(node).signs);
}

/// From a parent's space to the world's.
Quat ToWorld(Node parent, Quat rotation)
{
    for (; parent; parent = parent.GetParent())
        rotation = OutOfBone(parent, parent.page->rotations[parent.lane] *
                                         Mirrored(rotation, SignsOf(parent.page->scales[parent.lane])));
    return rotation.Normalized();
}

Quat FromWorld(Node parent, const Quat& rotation)
{
    return Mirrored(ToWorld(parent, {}).Inverse() * rotation, MirrorOf(parent));
}

bool OnlyTranslates(const Matrix3x4& matrix)
{
    return matrix.GetAxisX() == Vec3::Right && matrix.GetAxisY() == Vec3::Up && matrix.GetAxisZ() == Vec3::Forward;
}

/// Transforms live in the object pages, not in a pool, so the type needs no constructor and no hooks.
[[maybe_unused]] const detail::ComponentInfo& Registration = []() -> const detail::ComponentInfo&
{
    detail::ComponentInfo type;
    type.name = type.displayName = "Transform";
    type.kind = Transform::Kind;
    type.cppType = &typeid(Transform);
    type.addTo = &detail::AddComponent;
    detail::ReflectInto<Transform>(type);
    return detail::AddComponentType(std::move(type));
}();

} // namespace

Transform::~Transform() = default;

void Transform::Reflect(TypeBuilder<Transform>& type)
{
    type.RunInEditMode();
    type.Property<&Transform::GetLocalPosition, &Transform::SetLocalPosition>("pos").Tooltip("Metres from the parent");
    type.Property<&Transform::GetTidyEulerAngles, &Transform::SetLocalEulerAngles>("rot")
        .Tooltip("Degrees about Z, then X, then Y")
        .Indivisible();
    type.Property<&Transform::GetLocalScale, &Transform::SetLocalScale>("scale");
}

Vec3 Transform::GetTidyEulerAngles() const
{
    const Quat rotation = GetLocalRotation();
    if (rotation == Quat::Identity)
        return Vec3::Zero;
    const Vec3 exact = rotation.ToEuler();
    for (const float steps : {1.0f, 100.0f, 1000.0f})
    {
        const auto round = [steps](float degrees) { return std::round(degrees * steps) / steps + 0.0f; };
        const Vec3 tidy{round(exact.x), round(exact.y), round(exact.z)};
        // A float quaternion holds an angle to about this.
        if (Quat::Angle(Quat::Euler(tidy), rotation) < 4e-5f)
            return tidy;
    }
    return exact;
}

Quat Transform::CombineRotations() const
{
    return ToWorld(GetNode().GetParent(), OutOfBone(GetNode(), GetLocalRotation()));
}

Vec3 Transform::ToParentSpace(Vec3 position) const
{
    Matrix3x4 parent = WorldMatrixOf(GetNode().GetParent());
    if (GetNode().Is(detail::OnBone)) [[unlikely]]
        parent = parent * detail::Sockets::Of(GetNode()).matrix;
    // Subtracting first keeps the precision of a point that is near a parent far from the origin.
    return parent.Inverse().TransformVector(position - parent.GetTranslation());
}

Quat Transform::ToParentSpace(Quat rotation) const
{
    return IntoBone(GetNode(), FromWorld(GetNode().GetParent(), rotation));
}

Vec3 Transform::GetLossyScale() const
{
    if (IsRoot())
        return GetLocalScale();
    const Matrix3x4& world = WorldMatrixOf(GetNode());
    return Vec3{world.GetAxisX().Length(), world.GetAxisY().Length(), world.GetAxisZ().Length()} * MirrorOf(GetNode());
}

void Transform::LookAt(const Vec3& target, const Vec3& up)
{
    if (const Vec3 way = target - GetPosition(); way != Vec3::Zero)
        SetRotation(Quat::LookRotation(way, up));
}

void detail::LeaveBone(Node node, bool keepWorldPose)
{
    if (!node.Is(OnBone)) [[likely]]
        return;
    if (keepWorldPose)
        CrossSocket(node, Sockets::Of(node).matrix);
    Sockets::SetBone(node, {});
}

void detail::EnterBoneSpace(Node node)
{
    CrossSocket(node, Sockets::Of(node).matrix.Inverse());
}

void detail::ChangeParentSpace(Node node, Node from, Node to)
{
    const Matrix3x4 change =
        (to ? WorldMatrixOf(to).Inverse() : Matrix3x4{}) * (from ? WorldMatrixOf(from) : Matrix3x4{});
    Touch(node);
    Vec3& position = node.page->positions[node.lane];
    Quat& rotation = node.page->rotations[node.lane];
    Vec3& scale = node.page->scales[node.lane];
    // Taking the matrix apart would leave rounding in a rotation and scale that need no change.
    if (OnlyTranslates(change))
    {
        position += change.GetTranslation();
        return;
    }
    const Matrix3x4 local = change * Matrix3x4::Compose(position, rotation, scale);
    const Quat before = rotation;
    local.Decompose(position, rotation, scale, SignsOf(scale) * MirrorOf(from) * MirrorOf(to));
    // A flat matrix has lost the rotation, which the quaternions still know.
    if (local.Determinant() == 0)
        rotation = FromWorld(to, ToWorld(from, before));
}

} // namespace tenon
