#include "TypeNames.h"

#include "Spelling.h"

#include <fmt/core.h>

#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace tenon::detail
{

std::string NameOfType(const std::type_info& type)
{
    const auto release = [](char* text) { std::free(text); };
    const std::unique_ptr<char, decltype(release)> demangled(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr));
    std::string name = demangled ? demangled.get() : type.name();
    for (const std::string_view scope : {"tenon::", "(anonymous namespace)::"})
        for (std::size_t at = name.find(scope); at != std::string::npos; at = name.find(scope))
            name.erase(at, scope.size());
    return name;
}

std::vector<Enumerator> ParseEnumerators(std::string_view signature, std::int64_t first)
{
    // GCC writes "Values = {Mode::Walk, (Mode)1}]", and Clang the same between angle brackets.
    constexpr std::string_view Opening = "Values = {";
    const std::size_t start = signature.rfind(Opening.substr(0, Opening.size() - 1)) + Opening.size();
    const std::string_view list = signature.substr(start, signature.size() - 2 - start);

    std::vector<Enumerator> enumerators;
    std::size_t wordStart = 0;
    int depth = 0;
    for (std::size_t i = 0; i <= list.size(); ++i)
    {
        const char letter = i < list.size() ? list[i] : ',';
        if (letter == ',' && depth == 0)
        {
            const std::string_view word = Trim(list.substr(wordStart, i - wordStart));
            const bool isNumber = word.empty() || word[0] == '-' || (word[0] >= '0' && word[0] <= '9');
            if (!isNumber)
                enumerators.push_back({std::string(word), first});
            ++first;
        }
        depth += static_cast<int>(letter == '<' || letter == '(') - static_cast<int>(letter == '>' || letter == ')');
        if (letter == ',' || letter == ':' || letter == ')')
            wordStart = i + 1;
    }
    return enumerators;
}

std::string NameOfValueType(const ValueType& type)
{
    switch (type.kind)
    {
    case ValueKind::Integer:
        return fmt::format("{}int{}", type.isSigned ? "" : "u", type.size == 4 ? "" : std::to_string(type.size * 8));
    case ValueKind::Enum:
    case ValueKind::Event:
    case ValueKind::Struct: return NameOfType(*type.cppType);
    case ValueKind::Reference: return fmt::format("Ref<{}>", NameOfType(*type.cppType));
    case ValueKind::List: return fmt::format("vector<{}>", NameOfValueType(type.item()));
    default: return std::string(type.name);
    }
}

} // namespace tenon::detail
