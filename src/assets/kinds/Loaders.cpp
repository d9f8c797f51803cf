#include "Loaders.h"

#include "AssetAccess.h"

namespace tenon::detail
{

const AssetLoader& LoaderOf(AssetKind kind)
{
    static constexpr std::array<const AssetLoader*, AssetKindNames.size()> Loaders{
        nullptr,          &MeshLoader,   &MaterialLoader,  &ModelLoader, &TextureLoader,
        &HeightmapLoader, &ShaderLoader, &AudioClipLoader, &FontLoader};
    return *Loaders[static_cast<std::size_t>(kind)];
}

void LoadDependencies(const Asset& asset)
{
    if (const auto* material = dynamic_cast<const Material*>(&asset))
        AssetAccess::DataOf(*material);
    else if (const auto* model = dynamic_cast<const Model*>(&asset))
        for (std::size_t i = 0; i < model->GetMaterialCount(); ++i)
            AssetAccess::DataOf(*model->GetMaterial(i));
}

} // namespace tenon::detail
