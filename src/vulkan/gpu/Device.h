#pragma once

#include "Instance.h"

namespace tenon::gpu
{

/// A GPU that suits us, and how we use it.
struct Adapter
{
    VkPhysicalDevice handle{};
    /// Draws, copies and presents.
    std::uint32_t queueFamily = 0;
    /// 8-bit sRGB, in the window's channel order, so that one set of pipelines serves the window and captures.
    VkFormat colorFormat = VK_FORMAT_R8G8B8A8_SRGB;
    VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    bool drawsWireframe = false;
};

/// The best GPU that can draw to the instance's surface, with one queue.
class Device
{
public:
    explicit Device(const Instance& instance);

    operator VkDevice() const { return _device.get(); }
    const Adapter& GetAdapter() const { return _adapter; }
    VkQueue GetQueue() const { return _queue; }

    /// Takes a kind of memory that also has the `preferred` properties if there is one.
    Owned<VkDeviceMemory> Allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags required,
                                   VkMemoryPropertyFlags preferred) const;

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
    VkPhysicalDeviceMemoryProperties _memory{};
    std::uint64_t _maxPictureSide = 0;
    std::uint64_t _maxPicturePixels = 0;
};

} // namespace tenon::gpu
