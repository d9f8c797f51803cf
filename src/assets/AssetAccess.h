#pragma once

#include "MaterialData.h"
#include "MeshData.h"
#include "ModelData.h"

#include <tenon/assets/Heightmap.h>
#include <tenon/assets/Material.h>
#include <tenon/assets/Mesh.h>
#include <tenon/assets/Model.h>
#include <tenon/assets/Shader.h>
#include <tenon/assets/Texture.h>

namespace tenon::detail
{

/// Like Get, but in the World of `user`, which the warning about a bad asset names.
template <class T>
T* UseAsset(const AssetRef<T>& reference, const Component& user)
{
    return static_cast<T*>(ResolveAsset(HandleOf(reference), AssetKindOf<T>, &user));
}

/// What the engine may see of an asset, and games may not. For the main thread only.
/// Data that changes is replaced by a new shared_ptr, and never edited once it has been handed out.
struct AssetAccess
{
    /// Never null, but a mesh made at run time may have no triangles.
    static const std::shared_ptr<const MeshData>& DataOf(const Mesh& mesh);
    /// The first call loads its textures and shader. A bad texture is null here; a bad base colour texture or shader
    /// also sets `placeholder`.
    static const MaterialData& DataOf(const Material& material);
    static const SharedTexture& DataOf(const Texture& texture);
    static const ModelData& DataOf(const Model& model);
    /// The same, kept alive; so while it is held, another address from DataOf means that the model was replaced.
    static std::shared_ptr<const ModelData> ShareDataOf(const Model& model);
    /// R32F.
    static const SharedTexture& DataOf(const Heightmap& heightmap);
    /// Null for a placeholder.
    static const std::shared_ptr<const ShaderData>& DataOf(const Shader& shader);

    static MaterialFields& FieldsOf(Material& material)
    {
        material._hasChanged = true;
        return material._fields;
    }

    static void Identify(Asset& asset, std::string name, ObjectId id)
    {
        asset._name = std::move(name);
        asset._id = id;
    }

    static void MarkPlaceholder(Asset& asset, bool isPlaceholder = true) { asset._isPlaceholder = isPlaceholder; }
};

} // namespace tenon::detail
