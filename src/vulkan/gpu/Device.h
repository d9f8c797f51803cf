#pragma once

#include "Adapter.h"
#include "Memory.h"

namespace tenon::gpu
{

/// The best GPU that can draw to the instance's surface, with one queue.
class Device
{
public:
    explicit Device(const Instance& instance);

    operator VkDevice() const { return _device.get(); }
    const Adapter& GetAdapter() const { return _adapter; }
    VkQueue GetQueue() const { return _queue; }
    MemoryPool& GetMemory() const { return _memory; }

    /// Throws an Error if this device cannot draw a picture of that size.
    VkExtent2D CheckPictureSize(int width, int height) const;

    /// Does not throw: a lost device is idle, and the next submission reports it.
    void WaitIdle() const { vkDeviceWaitIdle(*this); }

private:
    struct Deleter
    {
        void operator()(VkDevice device) const { vkDestroyDevice(device, nullptr); }
    };

    Adapter _adapter;
    std::unique_ptr<VkDevice_T, Deleter> _device;
    VkQueue _queue{};
    mutable MemoryPool _memory;
};

} // namespace tenon::gpu
