#pragma once

#include <tenon/physics/Collider.h>

namespace tenon
{

/// The ground of the object's Terrain, just as GetHeightAt gives it. It is never part of a Rigidbody.
class TerrainCollider final : public Collider
{
public:
    static void Reflect(TypeBuilder<TerrainCollider>& type);
};

} // namespace tenon
