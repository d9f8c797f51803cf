#pragma once

#include "ScopedVariable.h"

#include <sys/types.h>

namespace tenon::test
{

/// A private Xvfb server, which is this process's DISPLAY while it lives. It has no window manager.
class VirtualDisplay
{
public:
    VirtualDisplay();
    VirtualDisplay(const VirtualDisplay&) = delete;
    VirtualDisplay& operator=(const VirtualDisplay&) = delete;
    ~VirtualDisplay();

    /// Runs xdotool on this display; the arguments go through the shell. Throws if it fails.
    void Xdotool(const std::string& arguments) const;

private:
    pid_t _server = 0;
    std::optional<ScopedVariable> _display;
    ScopedVariable _noWayland{"WAYLAND_DISPLAY", std::nullopt};
    ScopedVariable _sdlDriver{"SDL_VIDEODRIVER", "x11"};
};

} // namespace tenon::test
