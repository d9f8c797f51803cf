#pragma once

#include <cstdint>
#include <filesystem>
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

/// Replaces the file in one step. Throws an Error that names the file and the cause.
void SavePng(const Image& image, const std::filesystem::path& path);

} // namespace tenon
