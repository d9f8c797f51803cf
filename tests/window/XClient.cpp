#include "XClient.h"

#include <span>
#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace tenon::test
{
namespace
{

template <class T>
using XOwned = std::unique_ptr<T, decltype(&XFree)>;

::Window FindWindow(Display* display, const std::string& title)
{
    ::Window unused = 0;
    ::Window* first = nullptr;
    unsigned count = 0;
    XQueryTree(display, XDefaultRootWindow(display), &unused, &unused, &first, &count);
    const XOwned<::Window> windows(first, XFree);
    for (const ::Window window : std::span(first, count))
    {
        XTextProperty name{};
        XGetWMName(display, window, &name);
        const XOwned<unsigned char> text(name.value, XFree);
        if (text && title == reinterpret_cast<const char*>(text.get()))
            return window;
    }
    throw std::runtime_error("no window is titled " + title);
}

} // namespace

struct XClient::Connection
{
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
    ::Window window = 0;
};

XClient::XClient(const std::string& title) : _connection(std::make_unique<Connection>())
{
    _connection->window = FindWindow(_connection->display.get(), title);
}

XClient::~XClient() = default;

std::array<int, 3> XClient::ReadPixel(int x, int y) const
{
    const std::unique_ptr<XImage, int (*)(XImage*)> image(
        XGetImage(_connection->display.get(), _connection->window, x, y, 1, 1, AllPlanes, ZPixmap),
        [](XImage* dead) { return XDestroyImage(dead); });
    const auto rgb = static_cast<int>(XGetPixel(image.get(), 0, 0));
    return {(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255};
}

void XClient::ClickCloseButton() const
{
    Display* display = _connection->display.get();
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = _connection->window;
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
    XSendEvent(display, _connection->window, False, NoEventMask, &event);
    XSync(display, False);
}

void XClient::TakeFocusAway() const
{
    XSetInputFocus(_connection->display.get(), None, RevertToNone, CurrentTime);
    XSync(_connection->display.get(), False);
}

} // namespace tenon::test
