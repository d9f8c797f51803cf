#pragma once

#include <tenon/assets/SurfaceModes.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/reflect/TypeBuilder.h>

namespace tenon
{

/// What particles and billboards are drawn with.
struct SpriteLook
{
    static void Reflect(TypeBuilder<SpriteLook>& type);

    /// Takes the place of the next three.
    AssetRef<Material> material{};
    AssetRef<Texture> texture{};
    BlendMode blend = BlendMode::Transparent;
    /// Lit ones are shaded like level ground, and receive shadows.
    bool lit = false;
    /// Above 1 they glow.
    float brightness = 1;
    /// The texture may be a sheet of equal cells.
    int sheetColumns = 1;
    int sheetRows = 1;

    bool operator==(const SpriteLook&) const = default;
};

} // namespace tenon
