#include "XmlEntities.h"

#include <array>
#include <charconv>
#include <cstdint>

namespace tenon
{
namespace
{

/// Zero if `name`, the part between the ampersand and the semicolon, stands for no character.
std::uint32_t CodePointOf(std::string_view name)
{
    static constexpr std::array<std::pair<std::string_view, std::uint32_t>, 5> Entities{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [entity, codePoint] : Entities)
        if (name == entity)
            return codePoint;
    if (!name.starts_with('#'))
        return 0;

    const bool isHex = name.starts_with("#x");
    name.remove_prefix(isHex ? 2 : 1);
    std::uint32_t codePoint = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), codePoint, isHex ? 16 : 10);
    const bool isCharacter = codePoint <= 0x10ffff && (codePoint < 0xd800 || codePoint > 0xdfff);
    return error == std::errc{} && end == name.data() + name.size() && isCharacter ? codePoint : 0;
}

void AppendUtf8(std::string& text, std::uint32_t codePoint)
{
    static constexpr std::array<std::uint32_t, 4> LeadBits{0x00, 0xc0, 0xe0, 0xf0};
    unsigned following = 0;
    for (const std::uint32_t bound : {0x80U, 0x800U, 0x10000U})
        following += codePoint >= bound ? 1 : 0;
    text += static_cast<char>(LeadBits[following] | codePoint >> (6 * following));
    while (following-- > 0)
        text += static_cast<char>(0x80U | (codePoint >> (6 * following) & 0x3fU));
}

} // namespace

std::size_t DecodeEntities(std::string_view text, std::string& decoded)
{
    std::size_t done = 0;
    for (std::size_t start = text.find('&'); start != std::string_view::npos; start = text.find('&', done))
    {
        const std::size_t end = text.find(';', start);
        const std::uint32_t codePoint =
            end != std::string_view::npos ? CodePointOf(text.substr(start + 1, end - start - 1)) : 0;
        if (codePoint == 0)
            return start;
        decoded += text.substr(done, start - done);
        AppendUtf8(decoded, codePoint);
        done = end + 1;
    }
    decoded += text.substr(done);
    return std::string_view::npos;
}

} // namespace tenon
