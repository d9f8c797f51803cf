#pragma once

#include "MeshList.h"
#include "frame/ViewContext.h"

namespace tenon::detail
{

/// Keeps a cube map of the surroundings of each renderer that reflects them. One that comes into view gets all six
/// faces at once; after that they take turns, as the budget allows.
class Probes
{
public:
    /// The nearest; the others reflect the sky.
    static constexpr std::size_t MaxProbes = 8;

    /// Hands out the cubes, and returns the faces to draw in this frame.
    std::span<const ViewRequest> Plan(const MeshList& list, std::span<const ViewRequest> cameras,
                                      const QualityBudget& budget);

private:
    struct Probe
    {
        const MeshRenderer* renderer;
        Vec3 center;
        float distance;
        /// The first that sees it, whose layers and backdrop it takes.
        const ViewRequest* camera;
        SharedTexture cube;
    };

    void FindVisible(const MeshList& list, std::span<const ViewRequest> cameras);
    void AddFace(const Probe& probe, std::uint32_t face);

    std::vector<Probe> _probes;
    std::vector<Probe> _previous;
    std::vector<ViewRequest> _faces;
    std::size_t _turn = 0;
};

} // namespace tenon::detail
