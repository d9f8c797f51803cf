#pragma once

#include <tenon/assets/Asset.h>
#include <tenon/core/Bounds.h>

namespace tenon
{

/// A glTF, FBX or OBJ file: meshes and materials in a hierarchy, in Tenon's axes and in metres.
class Model : public Asset
{
public:
    /// Of the whole model at rest.
    Bounds GetBounds() const;

    /// Each has a path of the form `file#name`, which a scene can store. An index past the end is refused.
    std::size_t GetMeshCount() const;
    AssetRef<Mesh> GetMesh(std::size_t index) const;
    std::size_t GetMaterialCount() const;
    AssetRef<Material> GetMaterial(std::size_t index) const;

protected:
    Model() = default;
};

} // namespace tenon
