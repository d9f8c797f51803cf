#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tenon
{

/// Why a text is not a value, in words that follow it in a message ("is not a number"); null if it is one.
using ParseProblem = const char*;

/// These ignore the locale and surrounding spaces, and leave `value` alone when they fail.
/// Reals may be spelt +1.5, 1.5f or 1E3; NaN, infinity and a decimal comma are refused.
[[nodiscard]] ParseProblem ParseValue(std::string_view text, float& value);
[[nodiscard]] ParseProblem ParseValue(std::string_view text, double& value);
[[nodiscard]] ParseProblem ParseValue(std::string_view text, std::int64_t& value);
[[nodiscard]] ParseProblem ParseValue(std::string_view text, std::uint64_t& value);
/// true or false in any case, or 1 or 0.
[[nodiscard]] ParseProblem ParseValue(std::string_view text, bool& value);

/// The shortest text that reads back to the same bits, in any locale.
std::string FormatReal(float value);
std::string FormatReal(double value);

} // namespace tenon
