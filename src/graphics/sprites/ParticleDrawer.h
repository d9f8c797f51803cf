#pragma once

#include "SpriteDraws.h"
#include "WorldState.h"

#include <tenon/graphics/ParticleSystem.h>

namespace tenon::detail
{

/// Gives each particle system in a view one draw.
class ParticleDrawer
{
public:
    void BeginFrame(const WorldState& world);
    void Draw(const ViewContext& view);

private:
    struct Shown
    {
        const ParticleSystem* system;
        Bounds bounds;
        /// In the packet, once a view that does not sort them has put them there.
        Range sprites;
    };

    std::vector<Shown> _shown;
    SpriteSorter _sorter;
};

} // namespace tenon::detail
