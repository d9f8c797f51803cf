#pragma once

#include <tenon/core/ObjectId.h>

#include <optional>
#include <string_view>

namespace tenon
{

/// SplitMix64's finaliser: a one-to-one scramble in which every input bit moves every output bit.
constexpr std::uint64_t MixBits(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// 64-bit FNV-1a. Stored ids are derived from it, so it never changes.
constexpr std::uint64_t HashText(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    return hash;
}

/// The same id for the same two numbers, on every run and in every release. Never None.
constexpr ObjectId DeriveId(std::uint64_t seed, std::uint64_t position)
{
    const std::uint64_t bits = MixBits(seed + (position + 1) * 0x9e3779b97f4a7c15ULL);
    return ObjectId{bits != 0 ? bits : 1};
}

/// For files: different on every call and every machine. Never None.
ObjectId RandomId();

/// Sixteen hexadecimal digits in either case, not all zero.
std::optional<ObjectId> ParseId(std::string_view text);

} // namespace tenon
