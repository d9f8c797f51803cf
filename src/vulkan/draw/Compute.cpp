#include "Compute.h"

namespace tenon::gpu
{

void Dispatch(const Recording& recording, const PipelineKey& key, const ComputeInputs& inputs,
              std::array<std::uint32_t, 3> groups)
{
    // Some drivers read every binding of a set, used or not.
    const Descriptor spare = recording.frame.stream.Allocate(sizeof(Vec4));
    const Descriptor white = recording.Sample(recording.kit.textures.GetWhite().GetView());
    const std::array descriptors{inputs.uniforms.buffer.buffer ? inputs.uniforms : spare,
                                 inputs.flat.image.imageView ? inputs.flat : white,
                                 inputs.cube,
                                 recording.SampleNoise(),
                                 inputs.target,
                                 inputs.results.buffer.buffer ? inputs.results : spare};
    const Layouts& layouts = recording.kit.layouts;
    const VkDescriptorSet set = recording.frame.descriptors.Make(layouts.computeSet, descriptors);
    vkCmdBindPipeline(recording.commands, VK_PIPELINE_BIND_POINT_COMPUTE, recording.kit.pipelines.Get(key));
    vkCmdBindDescriptorSets(recording.commands, VK_PIPELINE_BIND_POINT_COMPUTE, layouts.compute, 0, 1, &set, 0,
                            nullptr);
    vkCmdDispatch(recording.commands, groups[0], groups[1], groups[2]);
}

} // namespace tenon::gpu
