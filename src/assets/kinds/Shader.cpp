#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "Loaders.h"
#include "UserShader.h"

namespace tenon
{
namespace
{

struct ShaderAsset final : Shader
{
    std::shared_ptr<const ShaderData> data;
};

std::shared_ptr<Asset> LoadShader(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    Diagnostics diagnostics;
    auto shader = std::make_shared<ShaderAsset>();
    shader->data = CompileUserShader(library.GetLocator().FullPathOf(location.file),
                                     library.GetCache().GetShaderFolder(), diagnostics);
    library.Report(diagnostics);
    if (!shader->data)
        throw Error("it does not compile");
    return shader;
}

} // namespace

const detail::AssetLoader detail::ShaderLoader{LoadShader, []() -> std::shared_ptr<Asset>
                                               { return std::make_shared<ShaderAsset>(); },
                                               TakeMember<ShaderAsset, &ShaderAsset::data>};

const std::shared_ptr<const ShaderData>& detail::AssetAccess::DataOf(const Shader& shader)
{
    return static_cast<const ShaderAsset&>(shader).data;
}

} // namespace tenon
