#pragma once

#include <string>
#include <string_view>

namespace tenon
{

/// Appends `text` to `decoded` with XML's five entities and its character references replaced.
/// Returns the offset of the first ampersand that starts neither, or npos.
std::size_t DecodeEntities(std::string_view text, std::string& decoded);

} // namespace tenon
