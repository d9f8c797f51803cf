#pragma once

#include <tenon/core/Color.h>
#include <tenon/core/ObjectId.h>
#include <tenon/core/Quat.h>

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace tenon
{

enum class LogLevel : std::uint8_t
{
    Info,
    Warning,
    Error
};

/// Writes lines to standard error, from any thread. A lone argument is plain text; with more, the first is a
/// {fmt} format: `Log::Info("{} is at {}", name, position)`.
class Log
{
public:
    static void Write(LogLevel level, std::string_view text);

    static void Info(std::string_view text) { Write(LogLevel::Info, text); }
    static void Warn(std::string_view text) { Write(LogLevel::Warning, text); }
    static void Error(std::string_view text) { Write(LogLevel::Error, text); }

    template <class First, class... Rest>
    static void Info(fmt::format_string<const First&, const Rest&...> format, const First& first, const Rest&... rest)
    {
        Info(fmt::vformat(format, fmt::make_format_args(first, rest...)));
    }

    template <class First, class... Rest>
    static void Warn(fmt::format_string<const First&, const Rest&...> format, const First& first, const Rest&... rest)
    {
        Warn(fmt::vformat(format, fmt::make_format_args(first, rest...)));
    }

    template <class First, class... Rest>
    static void Error(fmt::format_string<const First&, const Rest&...> format, const First& first, const Rest&... rest)
    {
        Error(fmt::vformat(format, fmt::make_format_args(first, rest...)));
    }
};

std::string ToString(const Vec2& value);
std::string ToString(const Vec3& value);
std::string ToString(const Vec4& value);
std::string ToString(const Quat& value);
std::string ToString(const Color& value);

} // namespace tenon

// NOLINTBEGIN(readability-identifier-naming): {fmt} chooses these names
template <class T>
    requires requires(const T& value) { tenon::ToString(value); }
struct fmt::formatter<T, char>
{
    constexpr auto parse(format_parse_context& context) const { return context.begin(); }

    auto format(const T& value, format_context& context) const
    {
        return fmt::format_to(context.out(), "{}", tenon::ToString(value));
    }
};
// NOLINTEND(readability-identifier-naming)
