#pragma once

#include <tenon/physics/Collider.h>
#include <tenon/reflect/AssetRef.h>

namespace tenon
{

/// Collides with a mesh's triangles, from either side, or with their convex hull.
class MeshCollider final : public Collider
{
public:
    static void Reflect(TypeBuilder<MeshCollider>& type);

    /// With none, the model or mesh of the object's MeshRenderer. After that mesh or its geometry has changed, set
    /// this again, even to what it was.
    const AssetRef<Mesh>& GetMesh() const { return _mesh; }
    void SetMesh(const AssetRef<Mesh>& mesh);
    /// A trigger, and a part of a body that is not kinematic, use the hull whatever this says.
    bool IsConvex() const { return _convex; }
    void SetConvex(bool convex) { Change(_convex, convex); }

private:
    AssetRef<Mesh> _mesh;
    bool _convex = false;
};

} // namespace tenon
