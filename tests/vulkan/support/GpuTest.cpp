#include "GpuTest.h"

#include "BuiltinMeshes.h"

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

FramePacket MakeFrontView()
{
    FramePacket packet;
    packet.eyePosition = {0, 0, -10};
    packet.viewProjection = Matrix4x4::Orthographic(2, 1, 0.1f, 100) *
                            Matrix4x4::From(Matrix3x4::Compose(-packet.eyePosition, Quat::Identity, Vec3::One));
    packet.lights = {{Vec3::Forward, Color::White}};
    return packet;
}

MeshBatch& AddMesh(FramePacket& packet, std::string_view mesh, const Color& color, const Vec3& position,
                   const Vec3& degrees, const Vec3& scale)
{
    const Matrix3x4 world = Matrix3x4::Compose(position, Quat::Euler(degrees), scale);
    packet.batches.push_back({.mesh = FindBuiltinMesh(mesh),
                              .frontCounterClockwise = world.Determinant() < 0,
                              .firstInstance = static_cast<std::uint32_t>(packet.instances.size()),
                              .instanceCount = 1});
    packet.instances.push_back({world, color});
    return packet.batches.back();
}

} // namespace tenon::test
