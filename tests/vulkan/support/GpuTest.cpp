#include "GpuTest.h"

#include <tenon/core/Color.h>

#include <filesystem>

namespace tenon::test
{
namespace
{

/// Nothing where lavapipe is not installed, which leaves the choice to the renderer.
std::optional<std::string> FindLavapipe()
{
    std::optional<std::string> manifests;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator("/usr/share/vulkan/icd.d", ignored))
        if (file.path().filename().string().starts_with("lvp_icd"))
            manifests = (manifests ? *manifests + ':' : "") + file.path().string();
    return manifests;
}

MATCHER_P(IsLedByChannel, channel, "")
{
    const auto index = static_cast<std::size_t>(channel);
    return arg[index] > 40 + std::max(arg[(index + 1) % 3], arg[(index + 2) % 3]);
}

MATCHER_P2(IsWithin, tolerance, expected, "")
{
    return std::ranges::equal(arg, expected, [this](int a, int b) { return std::abs(a - b) <= tolerance; });
}

} // namespace

GpuTest::GpuTest() : _driver("VK_ICD_FILENAMES", FindLavapipe()) {}

GpuTest::~GpuTest()
{
    EXPECT_EQ(log.Take(), "");
}

Pixel PixelAt(const Image& image, int x, int y)
{
    const auto first = static_cast<std::size_t>((y * image.width + x) * Image::BytesPerPixel);
    return {image.rgba.at(first), image.rgba.at(first + 1), image.rgba.at(first + 2)};
}

Pixel CenterOf(const Image& image)
{
    return PixelAt(image, image.width / 2, image.height / 2);
}

testing::Matcher<Pixel> IsRed()
{
    return IsLedByChannel(0);
}

testing::Matcher<Pixel> IsGreen()
{
    return IsLedByChannel(1);
}

testing::Matcher<Pixel> IsBlue()
{
    return IsLedByChannel(2);
}

testing::Matcher<Pixel> IsNearPixel(const Pixel& expected, int tolerance)
{
    return IsWithin(tolerance, expected);
}

int CountPixels(const Image& image, const std::function<bool(const Pixel&)>& counts)
{
    int count = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            count += counts(PixelAt(image, x, y));
    return count;
}

int CountDrawn(const Image& image)
{
    return CountPixels(image, [](const Pixel& pixel) { return pixel != Black; });
}

double LinearRed(const Pixel& pixel)
{
    return Color(static_cast<float>(pixel[0]) / 255, 0, 0).ToLinear().x;
}

} // namespace tenon::test
