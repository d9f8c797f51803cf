#pragma once

#include "PacketDraws.h"

#include <tenon/graphics/Billboard.h>

namespace tenon::detail
{

/// The sprites of a Billboard that has many, in its object's space, sorted into cells that can be culled.
class BillboardCache
{
public:
    struct Cell
    {
        Range sprites;
        /// Of their positions.
        Bounds bounds;
        /// How many were scattered. They come last, in a random order.
        std::uint32_t scattered = 0;
    };

    /// Made again if anything that it depends on has changed.
    static const BillboardCache& Of(const Billboard& billboard);

    std::shared_ptr<const std::vector<Sprite>> sprites;
    std::vector<Cell> cells;
    Bounds bounds;
    /// The greatest diagonal of any.
    float largest = 0;

private:
    struct Recipe
    {
        BillboardScatter scatter;
        Vec2 size;
        std::uint32_t frameCount = 0;
        /// The density map's texels as they are now.
        SharedTexture density{};
        /// These three only if they stand on a terrain.
        SharedTexture heights{};
        Bounds ground{};
        Matrix3x4 world{};

        bool operator==(const Recipe&) const = default;
    };

    static Recipe RecipeOf(const Billboard& billboard);
    void Scatter(std::vector<Sprite>& list, const Texture* densityMap) const;
    void SortIntoCells(const std::vector<Sprite>& list, std::size_t firstScattered);

    Recipe _recipe;
};

/// Its size, with its object's scale.
Vec2 WorldSizeOf(const Billboard& billboard);
std::uint32_t WrapFrame(int frame, std::uint32_t frameCount);

} // namespace tenon::detail
