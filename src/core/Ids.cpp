#include "Ids.h"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <random>

namespace tenon
{
namespace
{

constexpr std::uint8_t NotHex = 0x10;

// A table, because a branch on each digit of a random id is mispredicted half the time.
constexpr auto HexValues = []
{
    std::array<std::uint8_t, 256> values{};
    values.fill(NotHex);
    for (std::uint8_t digit = 0; digit < 16; ++digit)
    {
        values[static_cast<unsigned char>("0123456789abcdef"[digit])] = digit;
        values[static_cast<unsigned char>("0123456789ABCDEF"[digit])] = digit;
    }
    return values;
}();

} // namespace

std::string ToString(ObjectId id)
{
    return fmt::format("{:016x}", static_cast<std::uint64_t>(id));
}

ObjectId RandomId()
{
    static const std::uint64_t seed = []
    {
        std::random_device device;
        return std::uniform_int_distribution<std::uint64_t>{}(device);
    }();
    static std::atomic<std::uint64_t> count;
    return DeriveId(seed, count++);
}

std::optional<ObjectId> ParseId(std::string_view text)
{
    if (text.size() != 16)
        return std::nullopt;
    std::uint64_t bits = 0;
    unsigned seen = 0;
    for (const char letter : text)
    {
        const std::uint8_t value = HexValues[static_cast<unsigned char>(letter)];
        seen |= value;
        bits = bits << 4U | value;
    }
    if ((seen & NotHex) != 0 || bits == 0)
        return std::nullopt;
    return ObjectId{bits};
}

} // namespace tenon
