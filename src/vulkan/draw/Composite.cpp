#include "Composite.h"

#include "Bloom.h"

namespace tenon::gpu
{
namespace
{

/// The twin of Settings in Composite.frag.
struct CompositeSettings
{
    Vec4 background;
    float exposure = 1;
    float bloomIntensity = 0;
    float ceiling = 1;
};

} // namespace

void Composite(const Recording& recording, SceneBuffers& buffers, const View& view, const Attachments& output)
{
    const bool hasSamples = buffers.light.GetSpec().samples != VK_SAMPLE_COUNT_1_BIT;
    const bool overlays = view.clearMode == ClearMode::DepthOnly;
    PipelineKey key{.program = hasSamples ? Program::MultisampledComposite : Program::Composite,
                    .blending = overlays ? Blending::OverPicture : Blending::Replace};
    CompositeSettings settings{overlays ? Vec4{} : Vec4{view.background.ToLinear(), 1}};
    if (view.target && view.target->isCube)
    {
        settings.ceiling = std::numeric_limits<float>::max();
    }
    else
    {
        settings.exposure = std::max(view.exposure, 0.0f);
        settings.bloomIntensity = view.bloomIntensity;
        key.features = key.features.With(Feature::Bloom, recording.quality.blooms && view.bloomIntensity > 0)
                           .With(Feature::NeutralTones, view.toneMapping == ToneMapping::Neutral)
                           .With(Feature::FilmicTones, view.toneMapping == ToneMapping::Filmic);
    }

    const ImageView bloom = key.features.Has(Feature::Bloom) ? DrawBloom(recording, buffers, view)
                                                             : recording.kit.textures.GetWhite().GetView();
    recording.DrawScreen(output, key, {recording.Sample(buffers.light.GetView()), recording.Sample(bloom)},
                         BytesOf(settings));
}

} // namespace tenon::gpu
