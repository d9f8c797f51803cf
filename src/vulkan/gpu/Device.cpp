#include "Device.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace tenon::gpu
{
namespace
{

constexpr const char* SwapchainExtension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;

VkPhysicalDeviceProperties PropertiesOf(VkPhysicalDevice device)
{
    VkPhysicalDeviceProperties properties{};
    vkGetPhysicalDeviceProperties(device, &properties);
    return properties;
}

/// Lower is better.
std::ptrdiff_t Rank(VkPhysicalDevice device)
{
    constexpr std::array BestFirst{VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                                   VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU, VK_PHYSICAL_DEVICE_TYPE_CPU};
    return std::ranges::find(BestFirst, PropertiesOf(device).deviceType) - BestFirst.begin();
}

std::optional<std::uint32_t> FindQueueFamily(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    const auto families = Enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
    for (std::uint32_t family = 0; family < families.size(); ++family)
    {
        VkBool32 presents = !surface;
        if (surface)
            vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, &presents);
        if (presents && (families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT))
            return family;
    }
    return std::nullopt;
}

std::optional<VkFormat> FindColorFormat(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    if (!surface)
        return VK_FORMAT_R8G8B8A8_SRGB;
    for (const auto [format, space] :
         Enumerate<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, device, surface))
    {
        if (space == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR &&
            (format == VK_FORMAT_R8G8B8A8_SRGB || format == VK_FORMAT_B8G8R8A8_SRGB))
            return format;
    }
    return std::nullopt;
}

/// Vulkan promises one of the two.
VkFormat FindDepthFormat(VkPhysicalDevice device)
{
    VkFormatProperties properties{};
    vkGetPhysicalDeviceFormatProperties(device, VK_FORMAT_D32_SFLOAT, &properties);
    const bool hasFloat = properties.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
    return hasFloat ? VK_FORMAT_D32_SFLOAT : VK_FORMAT_X8_D24_UNORM_PACK32;
}

std::optional<Adapter> Examine(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    const VkPhysicalDeviceProperties properties = PropertiesOf(device);
    if (properties.apiVersion < VK_API_VERSION_1_3)
        return std::nullopt;
    const auto queueFamily = FindQueueFamily(device, surface);
    const auto colorFormat = queueFamily ? FindColorFormat(device, surface) : std::nullopt;
    if (!colorFormat)
        return std::nullopt;

    VkPhysicalDeviceFeatures features{};
    vkGetPhysicalDeviceFeatures(device, &features);
    const bool multisamples = properties.limits.framebufferColorSampleCounts &
                              properties.limits.framebufferDepthSampleCounts & VK_SAMPLE_COUNT_4_BIT;
    return Adapter{.handle = device,
                   .queueFamily = *queueFamily,
                   .colorFormat = *colorFormat,
                   .depthFormat = FindDepthFormat(device),
                   .samples = multisamples ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT,
                   .drawsWireframe = features.fillModeNonSolid == VK_TRUE};
}

Adapter ChooseAdapter(const Instance& instance)
{
    auto devices = Enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, VkInstance{instance});
    std::ranges::stable_sort(devices, {}, Rank);
    for (const VkPhysicalDevice device : devices)
        if (const auto adapter = Examine(device, instance.GetSurface()))
            return *adapter;
    throw Error(fmt::format("there is no Vulkan 1.3 device{}; {}",
                            instance.GetSurface() ? " that can draw to this display" : "", InstallDriverAdvice));
}

VkDevice CreateDevice(const Adapter& adapter, bool presents)
{
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = adapter.queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceFeatures features{.fillModeNonSolid = adapter.drawsWireframe};
    const VkPhysicalDeviceVulkan13Features features13{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                      .synchronization2 = VK_TRUE,
                                                      .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &features13,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = presents ? 1U : 0U,
                                  .ppEnabledExtensionNames = &SwapchainExtension,
                                  .pEnabledFeatures = &features};
    VkDevice device{};
    Check(vkCreateDevice(adapter.handle, &info, nullptr, &device), "open the device");
    return device;
}

} // namespace

Device::Device(const Instance& instance)
    : _adapter(ChooseAdapter(instance)), _device(CreateDevice(_adapter, instance.GetSurface() != VK_NULL_HANDLE))
{
    vkGetDeviceQueue(*this, _adapter.queueFamily, 0, &_queue);
    vkGetPhysicalDeviceMemoryProperties(_adapter.handle, &_memory);

    VkPhysicalDeviceVulkan11Properties properties11{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES};
    VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                           .pNext = &properties11};
    vkGetPhysicalDeviceProperties2(_adapter.handle, &properties);
    const VkPhysicalDeviceLimits& limits = properties.properties.limits;
    _maxPictureSide = std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight});

    // Half of the largest allocation, to leave room for the padding that a driver adds to an image.
    constexpr std::uint64_t BytesPerSample = 4;
    _maxPicturePixels = properties11.maxMemoryAllocationSize / 2 / (BytesPerSample * _adapter.samples);
}

Owned<VkDeviceMemory> Device::Allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags required,
                                       VkMemoryPropertyFlags preferred) const
{
    for (const VkMemoryPropertyFlags wanted : {required | preferred, required})
    {
        for (std::uint32_t type = 0; type < _memory.memoryTypeCount; ++type)
        {
            const bool allowed = requirements.memoryTypeBits & (1U << type);
            if (!allowed || (_memory.memoryTypes[type].propertyFlags & wanted) != wanted)
                continue;
            const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                            .allocationSize = requirements.size,
                                            .memoryTypeIndex = type};
            return Create(*this, vkAllocateMemory, vkFreeMemory, info,
                          fmt::format("allocate {} bytes", requirements.size));
        }
    }
    throw Error("the Vulkan device has no memory of the kind that the renderer needs");
}

VkExtent2D Device::CheckPictureSize(int width, int height) const
{
    if (width <= 0 || height <= 0)
        throw Error(fmt::format("cannot draw {}x{} pixels: each side must be at least 1", width, height));
    const VkExtent2D size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
    if (std::max(size.width, size.height) > _maxPictureSide ||
        std::uint64_t{size.width} * size.height > _maxPicturePixels)
        throw Error(fmt::format("cannot draw {}x{} pixels: {} allows {} on a side and {} in all; choose a smaller size",
                                width, height, PropertiesOf(_adapter.handle).deviceName, _maxPictureSide,
                                _maxPicturePixels));
    return size;
}

} // namespace tenon::gpu
