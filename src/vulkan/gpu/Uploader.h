#pragma once

#include "Commands.h"

namespace tenon::gpu
{

/// Fills lasting resources. Its commands are apart from a frame's, so they can be recorded in the middle of a pass,
/// and still run if that frame is given up.
class Uploader
{
public:
    explicit Uploader(const Device& device) : _device(device), _list(device) {}

    /// The indices follow the vertices.
    Buffer MakeGeometry(std::span<const std::byte> vertices, std::span<const std::byte> indices = {});
    /// Both write the start of a buffer that shaders read, once earlier frames have finished with it.
    void Overwrite(std::span<const std::byte> bytes, VkBuffer target);
    void Copy(VkBuffer source, VkBuffer target, VkDeviceSize size);
    /// Fills the first level and makes the others from it.
    void Fill(const Texture& texture, std::span<const std::byte> texels);
    /// To opaque black, or to the furthest depth.
    void Clear(const Texture& texture);

    /// Call it before submitting a frame that uses the resources.
    void Submit();
    /// Frees the memory that finished copies came from.
    void Reclaim();
    /// Since the last call.
    std::size_t TakeByteCount() { return std::exchange(_byteCount, 0); }

private:
    VkCommandBuffer GetCommands();
    VkBuffer Stage(std::span<const std::byte> bytes, std::span<const std::byte> more = {});

    const Device& _device;
    CommandList _list;
    VkCommandBuffer _recording{};
    std::vector<Buffer> _staging;
    std::size_t _stagedBytes = 0;
    std::size_t _byteCount = 0;
};

} // namespace tenon::gpu
