#include "DependencyFile.h"

#include <string>
#include <utility>

namespace tenon
{

std::vector<std::filesystem::path> ParseDependencyFile(std::string_view text)
{
    std::vector<std::filesystem::path> paths;
    std::string path;
    const auto endPath = [&]
    {
        if (!path.empty())
            paths.emplace_back(std::exchange(path, {}));
    };

    std::size_t at = text.find(':');
    if (at == std::string_view::npos)
        return paths;
    for (++at; at < text.size();)
    {
        const std::size_t end = std::min(text.find_first_not_of('\\', at), text.size());
        const std::size_t backslashes = end - at;
        const char letter = end < text.size() ? text[end] : '\n';
        at = end + 1;
        if (letter == ' ' || letter == '\t')
        {
            // Only before a blank are backslashes doubled; an odd one out makes the blank part of the name.
            path.append(backslashes / 2, '\\');
            if (backslashes % 2 == 1)
                path += letter;
            else
                endPath();
            continue;
        }
        const bool isEscaped = backslashes > 0 && (letter == '#' || letter == ':' || letter == '\n');
        path.append(backslashes - (isEscaped ? 1 : 0), '\\');
        if (letter == '\n')
            endPath();
        else
            path += letter;
        if (letter == '$' && text.substr(at).starts_with('$'))
            ++at;
    }
    endPath();
    return paths;
}

} // namespace tenon
