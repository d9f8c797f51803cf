#pragma once

#include <tenon/assets/Asset.h>

namespace tenon::detail
{

/// Names an asset that a script made, and hands it to its first handle. In a parallel script, logs a refusal and
/// returns an empty one.
AssetHandle AdoptAsset(AssetKind kind, std::shared_ptr<Asset> asset, std::string name);

/// Logs a refusal in a parallel script: any object may share an asset.
bool MayChange(const Asset& asset);

template <class T>
AssetRef<T> Adopt(std::shared_ptr<T> asset, std::string name)
{
    return AssetRef<T>(AdoptAsset(AssetKindOf<T>, std::move(asset), std::move(name)));
}

} // namespace tenon::detail
