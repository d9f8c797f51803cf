#pragma once

#include <cstdint>
#include <vector>

namespace tenon
{

struct Image
{
    static constexpr int BytesPerPixel = 4;

    int width = 0;
    int height = 0;
    /// sRGB, row after row from the top left.
    std::vector<std::uint8_t> rgba;
};

} // namespace tenon
