#pragma once

#include <tenon/input/Cursor.h>
#include <tenon/input/InputEvent.h>

#include <memory>
#include <string>
#include <vector>

namespace tenon
{

struct WindowSurface;

/// A resizable window on the desktop. One at a time, on the main thread.
class Window
{
public:
    /// The size is in the desktop's units, which a dense display divides into several pixels. Throws an Error.
    Window(const std::string& title, int width, int height);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    static bool IsDisplayAvailable();

    const WindowSurface& GetSurface() const;

    /// Appends the input since the last call, and returns false once the window has been closed. A held key does
    /// not repeat, and losing focus releases all that is held. While the window is minimised this waits for about
    /// a frame, as presenting would have.
    bool PollEvents(std::vector<InputEvent>& appended);

    /// It applies only while the window has the focus.
    void SetCursor(CursorLockMode lock, bool visible);

    /// In pixels; 0 while minimised.
    int GetWidth() const;
    int GetHeight() const;

private:
    struct State;
    std::unique_ptr<State> _state;
};

} // namespace tenon
