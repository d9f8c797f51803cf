#pragma once

#include "Interaction.h"
#include "draw/GlyphAtlas.h"

namespace tenon
{
struct Overlay;
} // namespace tenon

namespace tenon::detail
{

/// One world's UI: it filters the world's input, and draws its overlay.
class UISystem final : public WorldSystem
{
public:
    /// Makes it, and joins it to the world's input and screen, on first use.
    static UISystem& Of(WorldState& world);

    /// Never null.
    std::unique_ptr<Interaction> interaction;

private:
    void Draw(const WorldState& world, Overlay& overlay);

    Layout _layout;
    GlyphAtlas _atlas;
};

} // namespace tenon::detail
