#pragma once

#include <tenon/physics/Collider.h>

namespace tenon
{

enum class CapsuleDirection : std::uint8_t
{
    X,
    Y,
    Z
};

class CapsuleCollider final : public Collider
{
public:
    static void Reflect(TypeBuilder<CapsuleCollider>& type);

    /// It is multiplied by the larger of the two scales across it.
    float GetRadius() const { return _radius; }
    void SetRadius(float radius);
    /// From tip to tip. Less than two radii makes a sphere.
    float GetHeight() const { return _height; }
    void SetHeight(float height);
    CapsuleDirection GetDirection() const { return _direction; }
    void SetDirection(CapsuleDirection direction) { Change(_direction, direction); }
    Vec3 GetCenter() const { return _center; }
    void SetCenter(const Vec3& center);

private:
    float _radius = 0.5f;
    float _height = 2;
    CapsuleDirection _direction = CapsuleDirection::Y;
    Vec3 _center;
};

} // namespace tenon
