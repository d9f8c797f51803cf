#pragma once

#include "ImageData.h"
#include "LogCapture.h"
#include "ScopedVariable.h"

#include <gmock/gmock.h>

namespace tenon::test
{

/// Runs Vulkan on lavapipe with validation, and fails if anything is logged by the time its members are gone.
class GpuTest : public testing::Test
{
public:
    GpuTest();
    ~GpuTest() override;

    LogCapture log;

private:
    ScopedVariable _driver;
    ScopedVariable _validate{"TENON_VALIDATE", "1"};
};

/// Red, green and blue, from 0 to 255.
using Pixel = std::array<int, 3>;

/// From the top left.
Pixel PixelAt(const Image& image, int x, int y);
Pixel CenterOf(const Image& image);

/// That channel clearly outshines the others.
testing::Matcher<Pixel> IsRed();
testing::Matcher<Pixel> IsGreen();
testing::Matcher<Pixel> IsBlue();
/// In every channel.
testing::Matcher<Pixel> IsNearPixel(const Pixel& expected, int tolerance = 2);
inline constexpr Pixel Black{0, 0, 0};
inline constexpr Pixel White{255, 255, 255};

int CountPixels(const Image& image, const std::function<bool(const Pixel&)>& counts);
/// Those that are not black.
int CountDrawn(const Image& image);
/// The amount of light that the red channel stands for.
double LinearRed(const Pixel& pixel);

} // namespace tenon::test
