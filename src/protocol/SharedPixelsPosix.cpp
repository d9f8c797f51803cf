#include "SharedPixels.h"

#include <tenon/core/Error.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <system_error>
#include <unistd.h>

namespace tenon::protocol
{
namespace
{

constexpr std::size_t PixelBytes = 4;
constexpr std::size_t ViewBytes = PixelBytes * MaxViewSide * MaxViewSide;
constexpr std::size_t AllBytes = ViewCount * ViewBytes;

} // namespace

int SharedPixels::Create()
{
    const int descriptor = memfd_create("tenon-pixels", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0 || (ftruncate(descriptor, AllBytes) == 0 && fcntl(descriptor, F_ADD_SEALS, F_SEAL_SHRINK) == 0))
        return descriptor;
    close(descriptor);
    return -1;
}

SharedPixels::SharedPixels(int descriptor)
    : _memory(mmap(nullptr, AllBytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0))
{
    if (_memory == MAP_FAILED)
        throw Error("cannot share memory for pictures: " + std::generic_category().message(errno));
}

SharedPixels::~SharedPixels()
{
    munmap(_memory, AllBytes);
}

std::span<std::uint8_t> SharedPixels::Of(const Frame& frame) const
{
    const auto view = static_cast<std::size_t>(frame.view);
    if (view >= ViewCount || std::min(frame.width, frame.height) < 1 ||
        std::max(frame.width, frame.height) > MaxViewSide)
        return {};
    return {static_cast<std::uint8_t*>(_memory) + view * ViewBytes,
            PixelBytes * static_cast<std::size_t>(frame.width * frame.height)};
}

} // namespace tenon::protocol
