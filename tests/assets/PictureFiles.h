#pragma once

#include <tenon/core/Color.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace tenon::test
{

using Painter = std::function<Color(int x, int y)>;

/// The bytes of a file in the format "png", "jpg", "tga" or "hdr".
std::string MakePicture(const std::string& format, int width, int height, const Painter& paint);
std::string MakePng(const Color& color);

/// A grey PNG of 16 bits. Its header claims the size given, however many samples there are.
std::string MakeDeepPng(std::uint32_t width, std::uint32_t height, const std::vector<std::uint16_t>& samples);

} // namespace tenon::test
