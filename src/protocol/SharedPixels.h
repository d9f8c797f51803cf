#pragma once

#include "Messages.h"

#include <span>

namespace tenon::protocol
{

/// Room for the largest picture of each view, in memory that two processes see. Only what is written costs anything.
class SharedPixels
{
public:
    /// A descriptor of new memory, which nobody can shrink; negative if there is none.
    static int Create();

    /// Throws an Error if it cannot be mapped.
    explicit SharedPixels(int descriptor);
    SharedPixels(const SharedPixels&) = delete;
    SharedPixels& operator=(const SharedPixels&) = delete;
    ~SharedPixels();

    /// Empty if no view can have such a frame.
    std::span<std::uint8_t> Of(const Frame& frame) const;

private:
    void* _memory;
};

} // namespace tenon::protocol
