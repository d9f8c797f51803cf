#pragma once

#include <cstdint>
#include <string>

namespace tenon::cli
{

enum class ListingStyle : std::uint8_t
{
    Plain,
    Markdown
};

/// Every registered component and script, with its fields, their defaults and their attributes.
std::string ListTypes(ListingStyle style);

} // namespace tenon::cli
