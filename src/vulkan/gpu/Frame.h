#pragma once

#include "Commands.h"
#include "Descriptors.h"

namespace tenon::gpu
{

/// What is written afresh for each frame, and read by the GPU while it draws that frame.
struct Frame
{
    explicit Frame(const Device& device)
        : list(device), imageAcquired(MakeSemaphore(device)), stream(device), descriptors(device)
    {
    }

    /// Waits for its last use, and begins recording.
    void Begin()
    {
        list.Wait();
        stream.Reset();
        descriptors.Reset();
        commands = list.Begin();
    }

    CommandList list;
    VkCommandBuffer commands{};
    Owned<VkSemaphore> imageAcquired;
    StreamBuffer stream;
    DescriptorStream descriptors;
    /// What the Graveyard called its last submission.
    std::uint64_t number = 0;
};

} // namespace tenon::gpu
