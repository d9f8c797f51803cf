#include "DriverSpy.h"
#include "RendererTest.h"
#include "TempFolder.h"
#include "ThrowsError.h"

#include "draw/PixelBudget.h"
#include "gpu/Commands.h"

#include <random>

namespace tenon::test
{
namespace
{

using Startup = GpuTest;
using testing::HasSubstr;

class Gpu : public GpuTest
{
public:
    gpu::Instance instance{nullptr};
    gpu::Device device{instance};
};

TEST_F(Startup, WithNoDriverTheErrorNamesThePackage)
{
    const TempFolder folder;
    const ScopedVariable noDriver("VK_ICD_FILENAMES", folder / "absent.json");
    EXPECT_THAT([] { Renderer(); }, ThrowsErrorWith("mesa-vulkan-drivers"));
}

TEST_F(Startup, AMissingValidationLayerIsAnErrorOnlyIfValidationIsWanted)
{
    const TempFolder empty;
    const ScopedVariable noLayers("VK_LAYER_PATH", empty.GetPath());
    EXPECT_THAT([] { Renderer(); }, ThrowsErrorWith("vulkan-validationlayers"));
    const ScopedVariable off("TENON_VALIDATE", "0");
    EXPECT_EQ(CenterOf(Renderer().Capture({}, 1, 1)), Black);
}

TEST_F(Gpu, ValidationReportsMisuse)
{
    const gpu::Buffer useless(device, 16, 0, gpu::Access::GpuOnly);
    EXPECT_THAT(log.Take(), testing::AllOf(HasSubstr("error: Vulkan:"), HasSubstr("VUID-VkBufferCreateInfo-usage")));
}

TEST_F(Gpu, ValidationReportsAMissingBarrier)
{
    const gpu::Buffer buffer(device, 16, VK_BUFFER_USAGE_TRANSFER_DST_BIT, gpu::Access::GpuOnly);
    gpu::CommandList list(device);
    const VkCommandBuffer commands = list.Begin();
    vkCmdFillBuffer(commands, buffer, 0, 16, 1);
    vkCmdFillBuffer(commands, buffer, 0, 16, 2);
    EXPECT_THAT(log.Take(), HasSubstr("SYNC-HAZARD-WRITE-AFTER-WRITE"));
}

TEST_F(Startup, TheDefaultQualitySuitsTheDevice)
{
    DriverSpy driver;
    for (const auto& [type, quality] : {std::pair{VK_PHYSICAL_DEVICE_TYPE_CPU, Quality::Low},
                                        {VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, Quality::Medium},
                                        {VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, Quality::High}})
    {
        driver.deviceType = type;
        EXPECT_EQ(Renderer().GetDefaultQuality(), quality);
    }
    EXPECT_THAT(Renderer().GetDeviceName(), HasSubstr("llvmpipe"));
}

TEST_F(Startup, ADeviceWithoutTessellationOrWireframesDrawsThePlainMesh)
{
    DriverSpy driver;
    driver.hidesOptionalFeatures = true;
    FramePacket packet = MakeFrontView();
    MeshDraw& draw = AddMesh(packet, "Cube", Color::Red);
    draw.style = MeshStyle::Tessellated;
    draw.fillMode = FillMode::Wireframe;
    packet.materials[0].heightTexture = packet.materials[0].baseColorTexture = Plain(Color::White);
    packet.materials[0].displacement = 0.5f;
    EXPECT_EQ(CountDrawn(Renderer().Capture(packet, 64, 64)), 16 * 16);
}

TEST(PixelBudget, ItSettlesWhereFramesArePlayableAndIgnoresAHitch)
{
    using namespace std::chrono_literals;
    gpu::PixelBudget budget(2);
    const auto playAt = [&budget](std::chrono::nanoseconds perPixel)
    {
        for (int frame = 0; frame < 1000; ++frame)
            budget.NoteFrame(frame % 100 < 3 ? 500ms : perPixel * static_cast<int>(budget.Get()));
        return budget.Get();
    };
    EXPECT_EQ(playAt(10ns), gpu::PixelBudget::Most);
    const double settled = playAt(100ns);
    EXPECT_THAT(settled, AllOf(Gt(240'000), Lt(400'000)));
    EXPECT_EQ(playAt(100ns), settled);
    EXPECT_EQ(playAt(1000ns), gpu::PixelBudget::Least);
}

TEST(FreeList, PartsAreAlignedNeverOverlapAndJoinAgain)
{
    constexpr std::uint64_t Size = 4096;
    gpu::FreeList list(Size);
    std::map<std::uint64_t, std::uint64_t> taken;
    std::mt19937 random(1);
    int refusals = 0;
    for (int step = 0; step < 5000; ++step)
    {
        const std::uint64_t size = 1 + random() % 200;
        const std::uint64_t alignment = 1U << (random() % 7);
        if (const auto offset = list.Take(size, alignment))
        {
            const auto next = taken.lower_bound(*offset);
            ASSERT_EQ(*offset % alignment, 0U);
            ASSERT_LE(*offset + size, next == taken.end() ? Size : next->first);
            ASSERT_GE(*offset, next == taken.begin() ? 0 : std::prev(next)->first + std::prev(next)->second);
            taken[*offset] = size;
            continue;
        }
        ++refusals;
        const auto part = taken.extract(std::next(taken.begin(), static_cast<int>(random() % taken.size())));
        list.Give(part.key(), part.mapped());
    }
    EXPECT_THAT(refusals, AllOf(Gt(1000), Lt(4000)));
    EXPECT_FALSE(list.IsUnused());
    for (const auto& [offset, size] : taken)
        list.Give(offset, size);
    EXPECT_TRUE(list.IsUnused());
}

} // namespace
} // namespace tenon::test
