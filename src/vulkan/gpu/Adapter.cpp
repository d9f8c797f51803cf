#include "Adapter.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace tenon::gpu
{
namespace
{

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
        constexpr VkQueueFlags Needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        if (presents && (families[family].queueFlags & Needed) == Needed)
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

bool Supports(VkPhysicalDevice device, VkFormat format, VkFormatFeatureFlags needed)
{
    VkFormatProperties properties{};
    vkGetPhysicalDeviceFormatProperties(device, format, &properties);
    return (properties.optimalTilingFeatures & needed) == needed;
}

VkDeviceSize FindLargestAllocation(VkPhysicalDevice device)
{
    VkPhysicalDeviceVulkan11Properties properties11{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES};
    VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                           .pNext = &properties11};
    vkGetPhysicalDeviceProperties2(device, &properties);
    return properties11.maxMemoryAllocationSize;
}

std::optional<Adapter> Examine(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    const VkPhysicalDeviceProperties properties = PropertiesOf(device);
    VkPhysicalDeviceFeatures features{};
    vkGetPhysicalDeviceFeatures(device, &features);
    if (properties.apiVersion < VK_API_VERSION_1_3 || !features.depthClamp)
        return std::nullopt;
    const auto queueFamily = FindQueueFamily(device, surface);
    const auto colorFormat = queueFamily ? FindColorFormat(device, surface) : std::nullopt;
    if (!colorFormat)
        return std::nullopt;

    // Vulkan promises the second format of each pair where it lacks the first.
    constexpr VkFormatFeatureFlags HoldsDepth = VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
    constexpr VkFormatFeatureFlags Filters = VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    return Adapter{.handle = device,
                   .properties = properties,
                   .features = {.tessellationShader = features.tessellationShader,
                                .depthClamp = VK_TRUE,
                                .fillModeNonSolid = features.fillModeNonSolid,
                                .samplerAnisotropy = features.samplerAnisotropy},
                   .largestAllocation = FindLargestAllocation(device),
                   .queueFamily = *queueFamily,
                   .colorFormat = *colorFormat,
                   .depthFormat = Supports(device, VK_FORMAT_D32_SFLOAT_S8_UINT, HoldsDepth)
                                      ? VK_FORMAT_D32_SFLOAT_S8_UINT
                                      : VK_FORMAT_D24_UNORM_S8_UINT,
                   .shadowFormat = Supports(device, VK_FORMAT_D32_SFLOAT, HoldsDepth | Filters) ? VK_FORMAT_D32_SFLOAT
                                                                                                : VK_FORMAT_D16_UNORM,
                   .filtersFloats = Supports(device, VK_FORMAT_R32_SFLOAT, Filters)};
}

} // namespace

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

} // namespace tenon::gpu
