#include "Reflections.h"

#include "Compute.h"

namespace tenon::gpu
{

void FilterReflections(const Recording& recording, Texture& cube, Features features)
{
    constexpr std::uint32_t GroupSide = 4;
    const PipelineKey key{Program::Reflections, features.Only(Feature::MediumOrBetter, Feature::PicturedSky)};
    for (std::uint32_t level = 1; level < cube.GetSpec().levels; ++level)
    {
        const ImageView target = cube.GetLevel(level);
        const std::uint32_t groups = (target.size.width + GroupSide - 1) / GroupSide;
        Transition(recording.commands, target, AsReadByShaders.Discarded(), AsComputeOutput);
        Dispatch(recording, key, {.cube = recording.Sample(cube.GetLevel(level - 1)), .target = target},
                 {groups, groups, 6});
        Transition(recording.commands, target, AsComputeOutput, AsReadByShaders);
    }
}

} // namespace tenon::gpu
