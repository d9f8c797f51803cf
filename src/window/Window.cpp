#include "Window.h"

#include "SdlGamepads.h"
#include "SdlInput.h"
#include "WindowSurface.h"

#include <tenon/core/Error.h>

#include <SDL.h>
#include <SDL_vulkan.h>
#include <fmt/core.h>

#include <utility>

namespace tenon
{
namespace
{

constexpr int MinimisedWaitMilliseconds = 16;

bool IsNamedInEnvironment(const char* variable)
{
    const char* value = SDL_getenv(variable);
    return value && *value;
}

/// SDL's video system, started on a real display if there is one.
class Video
{
public:
    Video()
    {
        // Left to search, SDL would take over the text console, and Wayland's library would print complaints.
        if (!IsNamedInEnvironment("DISPLAY") && !IsNamedInEnvironment("WAYLAND_DISPLAY"))
            return;
        // Ctrl+C must stop a game whose script never returns.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        _started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    }

    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;

    ~Video()
    {
        if (_started)
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    bool HasDisplay() const
    {
        if (!_started)
            return false;
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        return driver != "offscreen" && driver != "dummy";
    }

private:
    bool _started = false;
};

WindowSurface DescribeSurface(SDL_Window* window)
{
    WindowSurface surface;
    unsigned count = 0;
    SDL_Vulkan_GetInstanceExtensions(window, &count, nullptr);
    surface.instanceExtensions.resize(count);
    if (!SDL_Vulkan_GetInstanceExtensions(window, &count, surface.instanceExtensions.data()))
        throw Error(fmt::format("the window cannot use Vulkan: {}", SDL_GetError()));

    surface.create = [window](VkInstance instance)
    {
        VkSurfaceKHR handle{};
        if (!SDL_Vulkan_CreateSurface(window, instance, &handle))
            throw Error(fmt::format("Vulkan could not reach the window: {}", SDL_GetError()));
        return handle;
    };
    return surface;
}

bool IsMinimised(SDL_Window* window)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED;
}

SDL_Point SizeInPixels(SDL_Window* window)
{
    SDL_Point size{};
    if (!IsMinimised(window))
        SDL_Vulkan_GetDrawableSize(window, &size.x, &size.y);
    return size;
}

} // namespace

struct Window::State
{
    Video video;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    WindowSurface surface;
    SdlInput input;
    SdlGamepads gamepads;
    CursorLockMode cursorLock = CursorLockMode::None;
    bool cursorVisible = true;
    bool closed = false;
};

Window::Window(const std::string& title, int width, int height) : _state(std::make_unique<State>())
{
    if (!_state->video.HasDisplay())
        throw Error("there is no display to open a window on; use --headless to run without one");
    // SDL unloads the library when its video stops.
    if (SDL_Vulkan_LoadLibrary(nullptr) != 0)
        throw Error(fmt::format("there is no Vulkan driver for this display; {}", InstallDriverAdvice));

    _state->window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                          SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!_state->window)
        throw Error(fmt::format("cannot open a {}x{} window: {}", width, height, SDL_GetError()));
    _state->surface = DescribeSurface(_state->window.get());
    // An input method would swallow the keys that steer the game.
    SDL_StopTextInput();
}

Window::~Window() = default;

bool Window::IsDisplayAvailable()
{
    return Video().HasDisplay();
}

const WindowSurface& Window::GetSurface() const
{
    return _state->surface;
}

bool Window::PollEvents(std::vector<InputEvent>& appended)
{
    SDL_Window* window = _state->window.get();
    if (IsMinimised(window))
        SDL_WaitEventTimeout(nullptr, MinimisedWaitMilliseconds);

    SDL_Event event;
    while (SDL_PollEvent(&event))
    {
        _state->closed = _state->closed || event.type == SDL_QUIT;
        _state->input.Translate(event, window, appended);
        _state->gamepads.Translate(event, appended);
    }
    return !_state->closed;
}

void Window::SetCursor(CursorLockMode lock, bool visible)
{
    if (std::exchange(_state->cursorLock, lock) != lock)
    {
        SDL_SetRelativeMouseMode(lock == CursorLockMode::Locked ? SDL_TRUE : SDL_FALSE);
        SDL_SetWindowMouseGrab(_state->window.get(), lock == CursorLockMode::Confined ? SDL_TRUE : SDL_FALSE);
    }
    if (std::exchange(_state->cursorVisible, visible) != visible)
        SDL_ShowCursor(visible ? SDL_ENABLE : SDL_DISABLE);
}

int Window::GetWidth() const
{
    return SizeInPixels(_state->window.get()).x;
}

int Window::GetHeight() const
{
    return SizeInPixels(_state->window.get()).y;
}

} // namespace tenon
