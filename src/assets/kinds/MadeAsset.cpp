#include "MadeAsset.h"

#include "AssetAccess.h"
#include "AssetLibrary.h"

namespace tenon::detail
{

AssetHandle AdoptAsset(AssetKind kind, std::shared_ptr<Asset> asset, std::string name)
{
    WorldState& world = WorldState::Current();
    if (world.parallel.IsRunning())
    {
        Log::Error("a parallel script cannot make a {}; do that in Defer", NameOf(kind));
        return {};
    }
    AssetAccess::Identify(*asset, std::move(name), AssetLibrary::Of(world).NextId());
    return AssetHandle(std::move(asset));
}

bool MayChange(const Asset& asset)
{
    const bool isParallel = WorldState::Current().parallel.IsRunning();
    if (isParallel)
        Log::Error("a parallel script cannot change the asset '{}'; do that in Defer", asset.GetName());
    return !isParallel;
}

} // namespace tenon::detail
