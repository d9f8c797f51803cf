#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tenon
{

constexpr std::string_view Trim(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// For ASCII letters, in any locale.
bool EqualsIgnoringCase(std::string_view a, std::string_view b);

/// " (did you mean 'speed'?)" if one of `known` is a slip of the hand away from `typed`; else nothing.
std::string DidYouMean(std::string_view typed, std::span<const std::string> known);

} // namespace tenon
