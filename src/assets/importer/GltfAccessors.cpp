#include "GltfAccessors.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace tenon::importer
{
namespace
{

using Json = nlohmann::json;

struct NumberKind
{
    std::size_t size;
    float (*read)(const char* bytes);
};

template <class Number>
float ReadNumber(const char* bytes)
{
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    if constexpr (std::is_integral_v<Number>)
        return std::max(static_cast<float>(number) / static_cast<float>(std::numeric_limits<Number>::max()), -1.0f);
    else
        return number;
}

template <class Number>
constexpr NumberKind KindFor{sizeof(Number), &ReadNumber<Number>};

NumberKind KindOf(const Json& owner)
{
    switch (owner.at("componentType").get<int>())
    {
    case 5120: return KindFor<std::int8_t>;
    case 5121: return KindFor<std::uint8_t>;
    case 5122: return KindFor<std::int16_t>;
    case 5123: return KindFor<std::uint16_t>;
    case 5125: return KindFor<std::uint32_t>;
    case 5126: return KindFor<float>;
    default: throw Error("its numbers are of an unknown type");
    }
}

Vec4 ReadItem(std::string_view bytes, NumberKind kind)
{
    std::array<float, 4> parts{};
    for (std::size_t part = 0; part * kind.size < bytes.size(); ++part)
        parts[part] = kind.read(&bytes[part * kind.size]);
    return std::bit_cast<Vec4>(parts);
}

std::string DecodeBase64(std::string_view text)
{
    constexpr std::string_view Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    unsigned bitCount = 0;
    for (const char letter : text)
    {
        const std::size_t digit = Digits.find(letter);
        if (digit == std::string_view::npos)
            continue;
        bits = bits << 6U | digit;
        bitCount += 6;
        if (bitCount >= 8)
            bytes += static_cast<char>(bits >> (bitCount -= 8));
    }
    return bytes;
}

/// All that there is from `offset` on.
std::string_view From(std::string_view bytes, std::size_t offset)
{
    return bytes.substr(std::min(offset, bytes.size()));
}

} // namespace

std::vector<Vec4> GltfAccessors::Read(std::size_t accessor, std::size_t width)
{
    constexpr std::size_t MaxCount = 1U << 24U;
    const Json& source = _gltf->at("accessors").at(accessor);
    if (source.at("type") != (width == 1 ? "SCALAR" : fmt::format("VEC{}", width)))
        throw Error(fmt::format("accessor {} is of the wrong type", accessor));
    const auto count = source.at("count").get<std::size_t>();
    if (count > MaxCount)
        throw Error(fmt::format("accessor {} has more than {} items", accessor, MaxCount));

    const NumberKind kind = KindOf(source);
    std::vector<Vec4> items(count);
    if (source.contains("bufferView"))
        std::ranges::transform(FindItems(source, count, kind.size * width), items.begin(),
                               [&](std::string_view bytes) { return ReadItem(bytes, kind); });
    if (!source.contains("sparse"))
        return items;

    const Json& sparse = source["sparse"];
    const std::size_t changes = std::min(sparse.at("count").get<std::size_t>(), count);
    const auto places = FindItems(sparse.at("indices"), changes, KindOf(sparse.at("indices")).size);
    const auto values = FindItems(sparse.at("values"), changes, kind.size * width);
    for (std::size_t change = 0; change < changes; ++change)
    {
        std::uint32_t place = 0;
        std::memcpy(&place, places[change].data(), places[change].size());
        if (place < count)
            items[place] = ReadItem(values[change], kind);
    }
    return items;
}

std::vector<std::string_view> GltfAccessors::FindItems(const Json& place, std::size_t count, std::size_t size)
{
    const Json& view = _gltf->at("bufferViews").at(place.at("bufferView").get<std::size_t>());
    std::string_view bytes = From(FindBuffer(view.at("buffer")), view.value("byteOffset", std::size_t{0}));
    bytes = From(bytes.substr(0, view.at("byteLength")), place.value("byteOffset", std::size_t{0}));
    const std::size_t stride = std::max(view.value("byteStride", size), size);
    std::vector<std::string_view> items;
    for (; items.size() < count; bytes = From(bytes, stride))
    {
        if (bytes.size() < size)
            throw Error("its keys lie beyond the end of their buffer");
        items.push_back(bytes.substr(0, size));
    }
    return items;
}

std::string_view GltfAccessors::FindBuffer(std::size_t index)
{
    const Json& buffer = _gltf->at("buffers").at(index);
    if (!buffer.contains("uri"))
        return _chunk;
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    if (uri.starts_with("data:"))
    {
        const auto [decoded, isNew] = _decoded.try_emplace(index);
        if (isNew)
            decoded->second = DecodeBase64(std::string_view(uri).substr(uri.find(',') + 1));
        return decoded->second;
    }
    if (const std::string* bytes = _files->Find(uri))
        return *bytes;
    throw Error(fmt::format("it needs the file '{}', which is missing", uri));
}

} // namespace tenon::importer
