#pragma once

#include "AssetLocator.h"

namespace tenon::detail
{

class AssetLibrary;

/// How the library gets one kind of asset.
struct AssetLoader
{
    /// The file is there. Throws the cause if it cannot be used.
    std::shared_ptr<Asset> (*load)(AssetLibrary& library, const AssetLocation& location);
    std::shared_ptr<Asset> (*makePlaceholder)();
    /// For a reload: the asset that is in use stays where it is, and gets a fresh one's contents.
    void (*takeContents)(Asset& inUse, Asset& fresh);
};

/// A `takeContents` for a kind whose contents are one member.
template <class Kind, auto Member>
void TakeMember(Asset& inUse, Asset& fresh)
{
    static_cast<Kind&>(inUse).*Member = std::move(static_cast<Kind&>(fresh).*Member);
}

extern const AssetLoader MeshLoader;
extern const AssetLoader MaterialLoader;
extern const AssetLoader ModelLoader;
extern const AssetLoader TextureLoader;
extern const AssetLoader HeightmapLoader;
extern const AssetLoader ShaderLoader;
extern const AssetLoader AudioClipLoader;
extern const AssetLoader FontLoader;

const AssetLoader& LoaderOf(AssetKind kind);

/// Loads now what an asset would load when it is first drawn.
void LoadDependencies(const Asset& asset);

} // namespace tenon::detail
