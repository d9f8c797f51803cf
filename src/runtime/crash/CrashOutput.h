#pragma once

#include <fmt/format.h>

#include <array>

namespace tenon
{

/// Straight to standard error, past any lock or buffer.
void WriteUnbuffered(std::string_view text);

/// Allocates nothing, because the heap may be what is broken. A very long text is cut.
template <class... Arguments>
void PrintInCrash(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    std::array<char, 1024> text{};
    const char* end = fmt::format_to_n(text.data(), text.size(), format, std::forward<Arguments>(arguments)...).out;
    WriteUnbuffered({text.data(), end});
}

} // namespace tenon
