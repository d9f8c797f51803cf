#pragma once

#include <tenon/physics/Collider.h>

namespace tenon
{

class BoxCollider final : public Collider
{
public:
    static void Reflect(TypeBuilder<BoxCollider>& type);

    /// The full lengths of its edges, before scaling.
    Vec3 GetSize() const { return _size; }
    void SetSize(const Vec3& size);
    Vec3 GetCenter() const { return _center; }
    void SetCenter(const Vec3& center);

private:
    Vec3 _size = Vec3::One;
    Vec3 _center;
};

} // namespace tenon
