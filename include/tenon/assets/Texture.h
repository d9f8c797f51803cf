#pragma once

#include <tenon/assets/Asset.h>
#include <tenon/core/Color.h>

#include <span>
#include <vector>

namespace tenon
{

/// A picture, a cube map, or a target for a camera to draw into. Pixels are counted from the top left. A cube's six
/// faces lie one below another, in the order +X, -X, +Y, -Y, +Z, -Z. A target's pixels can be neither read nor set.
class Texture : public Asset
{
public:
    /// In pixels, on each side.
    static constexpr int MaxSize = 16384;

    static AssetRef<Texture> Create(int width, int height, const Color& fill = Color::White);
    /// One that can hold colours brighter than white.
    static AssetRef<Texture> CreateHdr(int width, int height, const Color& fill = Color::White);
    static AssetRef<Texture> CreateTarget(int width, int height);
    AssetRef<Texture> Clone() const;

    /// For a cube, of one face.
    int GetWidth() const;
    int GetHeight() const;
    bool IsCube() const;
    bool IsTarget() const;
    /// Whether it holds colours brighter than white. Otherwise it has 8 bits for each channel.
    bool IsHdr() const;

    /// A pixel that it does not have is refused, and reads as transparent black.
    Color GetPixel(int x, int y) const;
    bool SetPixel(int x, int y, const Color& color);
    /// All of them, row after row.
    std::vector<Color> GetPixels() const;
    bool SetPixels(std::span<const Color> pixels);

protected:
    Texture() = default;
};

} // namespace tenon
