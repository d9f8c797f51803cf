#pragma once

#include <tenon/reflect/TypeBuilder.h>
#include <tenon/scene/Component.h>

namespace tenon
{

/// An object's place in space and in the hierarchy. World values are current whenever they are read.
class Transform final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Transform;
    static void Reflect(TypeBuilder<Transform>& type);

    Vec3 GetLocalPosition() const { return Read(GetNode().page->positions); }
    Quat GetLocalRotation() const { return Read(GetNode().page->rotations); }
    Vec3 GetLocalScale() const { return Read(GetNode().page->scales); }
    Vec3 GetLocalEulerAngles() const { return GetLocalRotation().ToEuler(); }

    void SetLocalPosition(const Vec3& position) { Change(GetNode().page->positions, position); }
    void SetLocalScale(const Vec3& scale) { Change(GetNode().page->scales, scale); }
    void SetLocalEulerAngles(const Vec3& degrees) { SetLocalRotation(Quat::Euler(degrees)); }

    /// Normalised if it has drifted, so that multiplying by a small turn every frame is safe.
    void SetLocalRotation(const Quat& rotation)
    {
        const bool isUnit = std::abs(Quat::Dot(rotation, rotation) - 1) < 1e-6f;
        Change(GetNode().page->rotations, isUnit ? rotation : rotation.Normalized());
    }

    Vec3 GetPosition() const { return IsRoot() ? GetLocalPosition() : WorldMatrixOf(GetNode()).GetTranslation(); }
    Quat GetRotation() const { return IsRoot() ? GetLocalRotation() : CombineRotations(); }
    Vec3 GetEulerAngles() const { return GetRotation().ToEuler(); }
    /// The world scale, as nearly as three numbers can say it.
    Vec3 GetLossyScale() const;
    Matrix3x4 GetWorldMatrix() const { return WorldMatrixOf(GetNode()); }

    void SetPosition(const Vec3& position) { SetLocalPosition(IsRoot() ? position : ToParentSpace(position)); }
    void SetRotation(const Quat& rotation) { SetLocalRotation(IsRoot() ? rotation : ToParentSpace(rotation)); }
    void SetEulerAngles(const Vec3& degrees) { SetRotation(Quat::Euler(degrees)); }

    /// Along its own axes, by metres whatever its scale.
    void Translate(const Vec3& offset) { SetPosition(GetPosition() + GetRotation() * offset); }
    /// About its own axes.
    void Rotate(const Vec3& eulerDegrees) { SetLocalRotation(GetLocalRotation() * Quat::Euler(eulerDegrees)); }
    /// Turns +Z towards a point in the world. Its own position leaves it as it is.
    void LookAt(const Vec3& target, const Vec3& up = Vec3::Up);

    /// Unit vectors in the world.
    Vec3 GetRight() const { return GetRotation() * Vec3::Right; }
    Vec3 GetUp() const { return GetRotation() * Vec3::Up; }
    Vec3 GetLook() const { return GetRotation() * Vec3::Forward; }

    /// A local point in the world, and back.
    Vec3 TransformCoord(const Vec3& point) const { return GetWorldMatrix().TransformPoint(point); }
    Vec3 InverseTransformCoord(const Vec3& point) const { return GetWorldMatrix().Inverse().TransformPoint(point); }
    /// A local direction in the world, and back: turned and scaled, but not moved.
    Vec3 TransformNormal(const Vec3& way) const { return GetWorldMatrix().TransformVector(way); }
    Vec3 InverseTransformNormal(const Vec3& way) const { return GetWorldMatrix().Inverse().TransformVector(way); }

    Transform* GetParent() const { return IsRoot() ? nullptr : GetNode().GetParent().GetTransform(); }
    Transform* GetRoot() const;

    /// Makes this the last child of `parent`, or a root if that is null, in the parent's scene. A cycle, or a
    /// link to or from a destroyed object, is logged and gives false, with nothing changed.
    /// In keeping the world pose, a mirror stays on the axis that had it.
    bool SetParent(Transform* parent, bool keepWorldPose = true);

    /// Makes this a child of `parent`, hanging from a bone of that object's model: its local pose then counts from the
    /// bone, until SetParent takes it off. It is refused as SetParent is, and if the model has no such bone.
    bool AttachToBone(Transform* parent, std::string_view bone, bool keepWorldPose = false);
    /// Empty unless it hangs from one.
    const std::string& GetBone() const;

    /// A destroyed child stays until the end of the frame, unless SetParent(nullptr) takes it out.
    int GetChildCount() const;
    /// Throws if there is no such child.
    Transform* GetChild(int index) const;
    /// A copy, so the hierarchy may change while you go through it.
    std::vector<Transform*> GetChildren() const;
    /// A descendant by path, such as "Arm/Hand", active or not.
    Transform* Find(std::string_view path) const;
    /// At any depth. A transform counts as a child of itself.
    bool IsChildOf(const Transform* ancestor) const;

    int GetSiblingIndex() const;
    /// An index out of range means first, or last.
    void SetSiblingIndex(int index);

private:
    friend class detail::ObjectStore;

    Transform() = default;
    ~Transform() override;

    detail::Node GetNode() const { return detail::Node::Of(this); }
    /// A child's road has a call in it anyway, so it is the root's that gains from being laid out straight.
    bool IsRoot() const { return __builtin_expect(!GetNode().Is(detail::HasParent), true); }

    template <class Value>
    Value Read(const detail::ObjectPage::Lanes<Value>& lanes) const
    {
        detail::CheckRead(GetNode());
        return lanes[GetNode().lane];
    }

    template <class Value>
    void Change(detail::ObjectPage::Lanes<Value>& lanes, Value value)
    {
        // The store comes first, so that the value need not be kept across Touch's rare call.
        detail::CheckWrite(GetNode());
        lanes[GetNode().lane] = value;
        detail::Touch(GetNode());
    }

    Quat CombineRotations() const;
    Vec3 ToParentSpace(Vec3 position) const;
    Quat ToParentSpace(Quat rotation) const;
    /// The shortest decimals that give the rotation, for files.
    Vec3 GetTidyEulerAngles() const;
};

} // namespace tenon
