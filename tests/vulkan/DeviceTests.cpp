#include "GpuTest.h"
#include "Renderer.h"
#include "TempFolder.h"
#include "ThrowsError.h"

#include "gpu/MeshCache.h"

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

MeshData MakeTriangles(std::size_t count)
{
    return {std::vector<Vertex>(1), std::vector<std::uint32_t>(3 * count)};
}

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

TEST_F(Gpu, AMeshIsUploadedOnceAndDroppedAfterItsData)
{
    gpu::MeshCache cache(device);
    auto data = std::make_shared<const MeshData>(MakeTriangles(1));
    const std::weak_ptr upload = cache.Get(data);
    cache.DropExpired();
    EXPECT_EQ(cache.Get(data), upload.lock());
    EXPECT_FALSE(upload.expired());

    data.reset();
    cache.DropExpired();
    EXPECT_TRUE(upload.expired());
}

TEST_F(Gpu, ANewMeshAtADeadOnesAddressIsUploadedAfresh)
{
    gpu::MeshCache cache(device);
    MeshData storage;
    for (const std::size_t triangles : {1U, 2U})
    {
        storage = MakeTriangles(triangles);
        EXPECT_EQ(cache.Get({&storage, [](const MeshData*) {}})->indexCount, 3 * triangles);
    }
}

} // namespace
} // namespace tenon::test
