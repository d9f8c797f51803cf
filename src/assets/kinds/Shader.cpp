#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "Loaders.h"

namespace tenon
{
namespace
{

struct ShaderAsset final : Shader
{
    std::shared_ptr<const ShaderData> data;
};

std::shared_ptr<Asset> LoadShader(detail::AssetLibrary& /*library*/, const detail::AssetLocation& /*location*/)
{
    throw Error("this Tenon compiles no shaders");
}

} // namespace

const detail::AssetLoader detail::ShaderLoader{LoadShader, []() -> std::shared_ptr<Asset>
                                               { return std::make_shared<ShaderAsset>(); }};

const std::shared_ptr<const ShaderData>& detail::AssetAccess::DataOf(const Shader& shader)
{
    return static_cast<const ShaderAsset&>(shader).data;
}

} // namespace tenon
