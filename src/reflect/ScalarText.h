#pragma once

#include <tenon/reflect/Description.h>

/// Text to and from the values that fit in one attribute, references aside.
namespace tenon::detail
{

/// Returns what is wrong, in words that follow the text in a message, and leaves the value; else nothing.
[[nodiscard]] std::string ParseScalar(const ValueType& type, std::string_view text, void* value);

std::string FormatScalar(const ValueType& type, const void* value);

/// For Integer, Float and Double.
std::optional<double> AsNumber(const ValueType& type, const void* value);

/// For Integer and Enum; a uint64 comes as its bits.
std::int64_t ReadInteger(const ValueType& type, const void* value);

} // namespace tenon::detail
