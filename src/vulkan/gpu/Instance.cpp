#include "Instance.h"

#include <tenon/core/Error.h>
#include <tenon/core/Log.h>

#include <cstdlib>

namespace tenon::gpu
{
namespace
{

constexpr const char* ValidationLayer = "VK_LAYER_KHRONOS_validation";

VKAPI_ATTR VkBool32 VKAPI_CALL LogMessage(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                                          const VkDebugUtilsMessengerCallbackDataEXT* message, void*)
{
    Log::Error("Vulkan: {}", message->pMessage);
    return VK_FALSE;
}

// General messages are left out: they are the loader's remarks on drivers that have nothing to do with us.
constexpr VkDebugUtilsMessengerCreateInfoEXT MessengerInfo{
    .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
    .pfnUserCallback = LogMessage};

constexpr VkValidationFeatureEnableEXT SynchronizationValidation =
    VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;

// The messenger chained here hears of the instance's own creation and destruction, and so of leaks.
constexpr VkValidationFeaturesEXT ValidationInfo{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                                 .pNext = &MessengerInfo,
                                                 .enabledValidationFeatureCount = 1,
                                                 .pEnabledValidationFeatures = &SynchronizationValidation};

bool IsValidationWanted()
{
    const char* setting = std::getenv("TENON_VALIDATE");
    return setting && std::string_view(setting) == "1";
}

VkInstance CreateInstance(std::vector<const char*> extensions, bool validate)
{
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pEngineName = "Tenon", .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    if (validate)
    {
        info.pNext = &ValidationInfo;
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &ValidationLayer;
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
    }
    info.enabledExtensionCount = CountOf(extensions);
    info.ppEnabledExtensionNames = extensions.data();

    VkInstance instance{};
    const VkResult result = vkCreateInstance(&info, nullptr, &instance);
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        throw Error("TENON_VALIDATE is set, but Vulkan's validation layer is missing; install the Debian package "
                    "vulkan-validationlayers");
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
        throw Error(fmt::format("there is no Vulkan driver; {}", InstallDriverAdvice));
    Check(result, "start");
    return instance;
}

template <class Function>
Function FindFunction(VkInstance instance, const char* name)
{
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

Owned<VkDebugUtilsMessengerEXT, VkInstance> CreateMessenger(VkInstance instance)
{
    return Create(instance,
                  FindFunction<PFN_vkCreateDebugUtilsMessengerEXT>(instance, "vkCreateDebugUtilsMessengerEXT"),
                  FindFunction<PFN_vkDestroyDebugUtilsMessengerEXT>(instance, "vkDestroyDebugUtilsMessengerEXT"),
                  MessengerInfo, "report validation messages");
}

} // namespace

Instance::Instance(const WindowSurface* window)
{
    const bool validate = IsValidationWanted();
    _instance.reset(CreateInstance(window ? window->instanceExtensions : std::vector<const char*>{}, validate));
    if (validate)
        _messenger = CreateMessenger(*this);
    if (window)
    {
        _createSurface = window->create;
        RenewSurface();
    }
}

void Instance::RenewSurface()
{
    _surface = {*this, _createSurface(*this), vkDestroySurfaceKHR};
}

} // namespace tenon::gpu
