#pragma once

#include "FramePacket.h"
#include "Image.h"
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
inline constexpr Pixel Black{0, 0, 0};

/// Looks along +Z from 10 m before the origin, without perspective, and sees X and Y from -2 to 2.
/// The background is black, and a white light shines the way the camera looks.
FramePacket MakeFrontView();

/// Adds a batch with one instance of a built-in mesh.
MeshBatch& AddMesh(FramePacket& packet, std::string_view mesh, const Color& color, const Vec3& position = {},
                   const Vec3& degrees = {}, const Vec3& scale = Vec3::One);

} // namespace tenon::test
