#pragma once

#include "Spelling.h"

#include <algorithm>
#include <map>

namespace tenon::importer
{

/// Hands out the names that follow the `#` in a path: never empty, never the same twice, and safe in a scene file.
class UniqueNames
{
public:
    explicit UniqueNames(std::string fallback) : _fallback(std::move(fallback)) {}

    std::string Take(std::string_view wanted)
    {
        std::string base(Trim(wanted).empty() ? _fallback : Trim(wanted));
        std::ranges::replace_if(base, [](unsigned char letter) { return letter < ' ' || letter == '\\'; }, '_');
        std::string name = base;
        while (!_repeats.emplace(name, 0).second)
            name = base + '.' + std::to_string(++_repeats[base]);
        return name;
    }

private:
    std::string _fallback;
    std::map<std::string, int> _repeats;
};

} // namespace tenon::importer
