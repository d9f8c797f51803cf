#include "Poses.h"

#include "Numbers.h"

#include <fmt/core.h>

namespace tenon::editor
{
namespace
{

std::string SpellTidily(float value)
{
    const float rounded = ToFloat(fmt::format("{:.5f}", ToFloat(fmt::format("{:.6g}", value))));
    return FormatReal(rounded == 0 ? 0.0f : rounded);
}

Matrix3x4 LocalMatrixOf(const Element& transform)
{
    return Matrix3x4::Compose(ReadVector(transform, "pos"), Quat::Euler(ReadVector(transform, "rot")),
                              ReadVector(transform, "scale", Vec3::One));
}

} // namespace

Vec3 ReadVector(const Element& element, const std::string& name, const Vec3& otherwise)
{
    return {ToFloat(element.Get(name + 'X'), otherwise.x), ToFloat(element.Get(name + 'Y'), otherwise.y),
            ToFloat(element.Get(name + 'Z'), otherwise.z)};
}

void WriteVector(Element& element, const std::string& name, const Vec3& value)
{
    element.Set(name + 'X', SpellTidily(value.x));
    element.Set(name + 'Y', SpellTidily(value.y));
    element.Set(name + 'Z', SpellTidily(value.z));
}

Matrix3x4 WorldMatrixOf(SceneSource& scene, ObjectId object)
{
    Matrix3x4 matrix;
    for (; object != ObjectId::None; object = scene.GetOutline().ParentOf(object))
        if (const std::optional<ObjectState> state = scene.Describe(object))
            matrix = LocalMatrixOf(state->components[0].element) * matrix;
    return matrix;
}

Element KeepInPlace(const Element& transform, const Matrix3x4& oldParent, const Matrix3x4& newParent)
{
    const Vec3 oldScale = ReadVector(transform, "scale", Vec3::One);
    Vec3 position;
    Quat rotation;
    Vec3 scale;
    (newParent.Inverse() * oldParent * LocalMatrixOf(transform)).Decompose(position, rotation, scale, oldScale);

    constexpr float Tolerance = 1e-5f;
    Element changes{"Transform"};
    if (Vec3::Distance(position, ReadVector(transform, "pos")) > Tolerance)
        WriteVector(changes, "pos", position);
    const Quat turn = rotation * Quat::Euler(ReadVector(transform, "rot")).Inverse();
    if (Vec3{turn.x, turn.y, turn.z}.Length() > Tolerance)
        WriteVector(changes, "rot", rotation.ToEuler());
    if (Vec3::Distance(scale, oldScale) > Tolerance * oldScale.Length())
        WriteVector(changes, "scale", scale);
    return changes;
}

} // namespace tenon::editor
