#include "Numbers.h"

#include "Spelling.h"

#include <array>
#include <charconv>
#include <cmath>

namespace tenon
{
namespace
{

constexpr ParseProblem NotANumber = "is not a number";

std::string_view WithoutPlus(std::string_view text)
{
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

template <class Real>
ParseProblem ParseReal(std::string_view text, Real& value)
{
    text = WithoutPlus(Trim(text));
    Real parsed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), parsed);
    const std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
    if (error == std::errc::invalid_argument || !(rest.empty() || rest == "f" || rest == "F"))
        return text.find(',') != std::string_view::npos
                   ? "has a comma; write one number with a decimal point, as in 1.5"
                   : NotANumber;
    if (error == std::errc::result_out_of_range)
        return "is too large or too small for this field";
    if (!std::isfinite(parsed))
        return "is not a finite number; NaN and infinity are not allowed";
    value = parsed;
    return nullptr;
}

/// A whole number that is spelt as a real, such as 1E3 or 2.0f.
template <class Integer>
ParseProblem ParseWholeReal(std::string_view text, Integer& value)
{
    // From here on, a double no longer tells whole numbers apart.
    constexpr double Inexact = 0x1p53;
    constexpr bool IsUnsigned = std::is_unsigned_v<Integer>;
    const ParseProblem notWhole = IsUnsigned ? "is not a whole number from 0 up" : "is not a whole number";
    double real = 0;
    if (const ParseProblem problem = ParseReal(text, real))
        return problem == NotANumber ? notWhole : problem;
    if (real != std::trunc(real) || (IsUnsigned && real < 0))
        return notWhole;
    if (std::abs(real) >= Inexact)
        return "is too large for this field, unless it is written in plain digits that fit";
    value = static_cast<Integer>(real);
    return nullptr;
}

template <class Integer>
ParseProblem ParseInteger(std::string_view text, Integer& value)
{
    text = WithoutPlus(Trim(text));
    Integer parsed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), parsed);
    if (error == std::errc::result_out_of_range)
        return "is too large for this field";
    if (error != std::errc{} || end != text.data() + text.size())
        return ParseWholeReal(text, value);
    value = parsed;
    return nullptr;
}

template <class Real>
std::string Shortest(Real value)
{
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

} // namespace

ParseProblem ParseValue(std::string_view text, float& value)
{
    return ParseReal(text, value);
}

ParseProblem ParseValue(std::string_view text, double& value)
{
    return ParseReal(text, value);
}

ParseProblem ParseValue(std::string_view text, std::int64_t& value)
{
    return ParseInteger(text, value);
}

ParseProblem ParseValue(std::string_view text, std::uint64_t& value)
{
    return ParseInteger(text, value);
}

ParseProblem ParseValue(std::string_view text, bool& value)
{
    text = Trim(text);
    if (text == "1" || EqualsIgnoringCase(text, "true"))
        value = true;
    else if (text == "0" || EqualsIgnoringCase(text, "false"))
        value = false;
    else
        return "is neither true nor false";
    return nullptr;
}

std::string FormatReal(float value)
{
    return Shortest(value);
}

std::string FormatReal(double value)
{
    return Shortest(value);
}

} // namespace tenon
