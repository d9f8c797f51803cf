#pragma once

#include <array>
#include <memory>
#include <string>

namespace tenon::test
{

/// Sees and treats a window on the current X display as the desktop would. Xlib's macros stay out of the tests.
class XClient
{
public:
    /// Throws if no window has that title.
    explicit XClient(const std::string& title);
    ~XClient();

    /// What the screen shows, as red, green and blue.
    std::array<int, 3> ReadPixel(int x, int y) const;
    void ClickCloseButton() const;
    void TakeFocusAway() const;

private:
    struct Connection;
    std::unique_ptr<Connection> _connection;
};

} // namespace tenon::test
