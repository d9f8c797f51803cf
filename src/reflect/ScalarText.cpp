#include "ScalarText.h"

#include "Numbers.h"
#include "Paths.h"
#include "Spelling.h"

#include <tenon/reflect/AssetRef.h>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace tenon::detail
{
namespace
{

/// Calls `use` with a zero of the integer type that matches.
template <class Use>
auto WithIntegerType(const ValueType& type, Use use)
{
    switch (type.size)
    {
    case 1: return type.isSigned ? use(std::int8_t{}) : use(std::uint8_t{});
    case 2: return type.isSigned ? use(std::int16_t{}) : use(std::uint16_t{});
    case 4: return type.isSigned ? use(std::int32_t{}) : use(std::uint32_t{});
    default: return type.isSigned ? use(std::int64_t{}) : use(std::uint64_t{});
    }
}

template <class Value>
std::string ParsePlain(std::string_view text, void* value)
{
    const ParseProblem problem = ParseValue(text, *static_cast<Value*>(value));
    return problem != nullptr ? problem : std::string();
}

void WriteInteger(const ValueType& type, std::int64_t number, void* value)
{
    const auto write = [&]<class Integer>(Integer)
    {
        const auto narrow = static_cast<Integer>(number);
        std::memcpy(value, &narrow, sizeof narrow);
    };
    WithIntegerType(type, write);
}

std::string ParseInteger(const ValueType& type, std::string_view text, void* value)
{
    const auto parse = [&]<class Integer>(Integer) -> std::string
    {
        using Limits = std::numeric_limits<Integer>;
        std::conditional_t<Limits::is_signed, std::int64_t, std::uint64_t> wide = 0;
        if (const ParseProblem problem = ParseValue(text, wide))
            return problem;
        if (!std::in_range<Integer>(wide))
            return fmt::format("does not fit; this field holds {} to {}", +Limits::min(), +Limits::max());
        WriteInteger(type, static_cast<std::int64_t>(wide), value);
        return {};
    };
    return WithIntegerType(type, parse);
}

std::string ParseEnum(const ValueType& type, std::string_view text, void* value)
{
    text = Trim(text);
    const std::vector<Enumerator>& enumerators = type.enumerators();
    auto found = std::ranges::find(enumerators, text, &Enumerator::name);
    if (found == enumerators.end())
        found =
            std::ranges::find_if(enumerators, [&](const Enumerator& e) { return EqualsIgnoringCase(e.name, text); });
    if (found != enumerators.end())
    {
        WriteInteger(type, found->value, value);
        return {};
    }
    if (ParseInteger(type, text, value).empty())
        return {};

    std::vector<std::string> names(enumerators.size());
    std::ranges::transform(enumerators, names.begin(), &Enumerator::name);
    return fmt::format("is not one of {}{}", fmt::join(names, ", "), DidYouMean(text, names));
}

AssetHandle ParseAssetPath(std::string_view text)
{
    return text.find('\\') == std::string_view::npos ? AssetHandle(text) : AssetHandle(WithForwardSlashes(text));
}

std::string FormatInteger(const ValueType& type, const void* value)
{
    const std::int64_t number = ReadInteger(type, value);
    return type.isSigned ? std::to_string(number) : std::to_string(static_cast<std::uint64_t>(number));
}

} // namespace

std::int64_t ReadInteger(const ValueType& type, const void* value)
{
    const auto read = [&](auto number)
    {
        std::memcpy(&number, value, sizeof number);
        return static_cast<std::int64_t>(number);
    };
    return WithIntegerType(type, read);
}

std::string ParseScalar(const ValueType& type, std::string_view text, void* value)
{
    switch (type.kind)
    {
    case ValueKind::Bool: return ParsePlain<bool>(text, value);
    case ValueKind::Float: return ParsePlain<float>(text, value);
    case ValueKind::Double: return ParsePlain<double>(text, value);
    case ValueKind::Integer: return ParseInteger(type, text, value);
    case ValueKind::Enum: return ParseEnum(type, text, value);
    case ValueKind::String: *static_cast<std::string*>(value) = text; return {};
    case ValueKind::Asset: *static_cast<AssetHandle*>(value) = ParseAssetPath(Trim(text)); return {};
    default: return "cannot be written as one attribute";
    }
}

std::string FormatScalar(const ValueType& type, const void* value)
{
    switch (type.kind)
    {
    case ValueKind::Bool: return *static_cast<const bool*>(value) ? "true" : "false";
    case ValueKind::Float: return FormatReal(*static_cast<const float*>(value));
    case ValueKind::Double: return FormatReal(*static_cast<const double*>(value));
    case ValueKind::Integer: return FormatInteger(type, value);
    case ValueKind::String: return *static_cast<const std::string*>(value);
    case ValueKind::Asset: return static_cast<const AssetHandle*>(value)->GetPath();
    case ValueKind::Enum:
    {
        const std::vector<Enumerator>& enumerators = type.enumerators();
        const auto found = std::ranges::find(enumerators, ReadInteger(type, value), &Enumerator::value);
        return found != enumerators.end() ? found->name : FormatInteger(type, value);
    }
    default: return {};
    }
}

std::optional<double> AsNumber(const ValueType& type, const void* value)
{
    switch (type.kind)
    {
    case ValueKind::Float: return *static_cast<const float*>(value);
    case ValueKind::Double: return *static_cast<const double*>(value);
    case ValueKind::Integer:
    {
        const std::int64_t number = ReadInteger(type, value);
        return type.isSigned ? static_cast<double>(number) : static_cast<double>(static_cast<std::uint64_t>(number));
    }
    default: return std::nullopt;
    }
}

} // namespace tenon::detail
