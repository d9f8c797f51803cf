#include "Api.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon::gpu
{
namespace
{

std::string Describe(VkResult result)
{
    switch (result)
    {
    case VK_ERROR_OUT_OF_HOST_MEMORY: return "out of memory";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY: return "out of graphics memory";
    case VK_ERROR_TOO_MANY_OBJECTS: return "the device holds too many objects";
    case VK_ERROR_INITIALIZATION_FAILED: return "the driver failed to initialize it";
    case VK_ERROR_DEVICE_LOST: return "the device was lost";
    case VK_ERROR_SURFACE_LOST_KHR: return "the window was lost";
    case VK_ERROR_EXTENSION_NOT_PRESENT: return "the driver lacks an extension";
    default: return fmt::format("VkResult {}", static_cast<int>(result));
    }
}

} // namespace

void Check(VkResult result, std::string_view action)
{
    if (result < VK_SUCCESS)
        throw Error(fmt::format("Vulkan could not {}: {}", action, Describe(result)));
}

} // namespace tenon::gpu
