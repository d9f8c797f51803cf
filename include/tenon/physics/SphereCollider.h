#pragma once

#include <tenon/physics/Collider.h>

namespace tenon
{

class SphereCollider final : public Collider
{
public:
    static void Reflect(TypeBuilder<SphereCollider>& type);

    /// It is multiplied by the largest of the three scales.
    float GetRadius() const { return _radius; }
    void SetRadius(float radius);
    Vec3 GetCenter() const { return _center; }
    void SetCenter(const Vec3& center);

private:
    float _radius = 0.5f;
    Vec3 _center;
};

} // namespace tenon
