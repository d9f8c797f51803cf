#include "Bloom.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

/// The twin of Settings in BloomExtract.frag.
struct ExtractSettings
{
    Vec2 halfPixel;
    float exposure = 1;
    float threshold = 1;
};

VkExtent2D Halved(VkExtent2D size)
{
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

Vec2 TexelOf(const ImageView& image)
{
    return {1 / static_cast<float>(image.size.width), 1 / static_cast<float>(image.size.height)};
}

/// Down to a fixed size, so that the glow reaches as far across a large picture as across a small one.
std::vector<SceneBuffers::BloomLevel> MakeLevels(const Device& device, VkExtent2D size)
{
    constexpr std::uint32_t SmallestSide = 16;
    std::vector<SceneBuffers::BloomLevel> levels;
    do
    {
        size = Halved(size);
        const TextureSpec spec{size, LightFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT};
        levels.push_back({{device, spec}, {device, spec}});
    } while (std::min(size.width, size.height) >= 2 * SmallestSide);
    return levels;
}

void Filter(const Recording& recording, const ImageView& source, const ImageView& target, const PipelineKey& key,
            std::span<const std::byte> constants = {})
{
    const bool mixes = key.blending != Blending::Replace;
    Transition(recording.commands, target, mixes ? AsReadByShaders : AsReadByShaders.Discarded(), AsColorAttachment);
    recording.DrawScreen({target, mixes ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_DONT_CARE}, key,
                         {recording.Sample(source)}, constants);
    Transition(recording.commands, target, AsColorAttachment, AsReadByShaders);
}

} // namespace

ImageView DrawBloom(const Recording& recording, SceneBuffers& buffers, const View& view)
{
    const ImageView light = buffers.light.GetView();
    std::vector<SceneBuffers::BloomLevel>& levels = buffers.bloom;
    if (levels.empty())
        levels = MakeLevels(recording.kit.device, light.size);

    const bool hasSamples = buffers.light.GetSpec().samples != VK_SAMPLE_COUNT_1_BIT;
    ImageView source = levels[0].blurred.GetView();
    Filter(recording, light, source, {hasSamples ? Program::MultisampledBloomExtract : Program::BloomExtract},
           BytesOf(ExtractSettings{TexelOf(light) / 2, view.exposure, view.bloomThreshold}));

    for (const auto& [blurred, halfBlurred] : levels)
    {
        const ImageView level = blurred.GetView();
        // With no step, it only halves the size.
        if (source.image != level.image)
            Filter(recording, source, level, {Program::Blur}, BytesOf(Vec2{}));
        Filter(recording, level, halfBlurred.GetView(), {Program::Blur}, BytesOf(Vec2{TexelOf(level).x, 0}));
        Filter(recording, halfBlurred.GetView(), level, {Program::Blur}, BytesOf(Vec2{0, TexelOf(level).y}));
        source = level;
    }

    for (std::size_t level = levels.size() - 1; level > 0; --level)
        Filter(recording, levels[level].blurred.GetView(), levels[level - 1].blurred.GetView(),
               {.program = Program::BloomSpread, .blending = Blending::OverPicture});
    return levels[0].blurred.GetView();
}

} // namespace tenon::gpu
