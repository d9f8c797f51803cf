#pragma once

#include "Toolkit.h"

namespace tenon::gpu
{

/// What a compute shader may read and write. It need not use all of them.
struct ComputeInputs
{
    Descriptor uniforms;
    Descriptor flat;
    Descriptor cube;
    Descriptor target;
    Descriptor results;
};

/// Outside any pass.
void Dispatch(const Recording& recording, const PipelineKey& key, const ComputeInputs& inputs,
              std::array<std::uint32_t, 3> groups);

} // namespace tenon::gpu
