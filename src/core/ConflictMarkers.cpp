#include "ConflictMarkers.h"

#include <algorithm>
#include <cstring>

namespace tenon
{

std::size_t FindConflictMarker(std::string_view text)
{
    if (text.starts_with(ConflictStart) || text.starts_with("\xef\xbb\xbf<<<<<<<"))
        return 0;
    const std::size_t lineEnd = std::min({text.find("\n<<<<<<<"), text.find("\n=======\n"), text.find("\n>>>>>>> ")});
    return lineEnd != std::string_view::npos ? lineEnd + 1 : lineEnd;
}

bool MayStartConflict(std::string_view text)
{
    for (std::size_t at = 0; at + 1 < text.size(); at += ConflictStart.size() - 1)
        if (std::memcmp(text.data() + at, "<<", 2) == 0)
            return true;
    return false;
}

} // namespace tenon
