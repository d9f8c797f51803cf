#include "Spelling.h"

#include "NearestWord.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tenon
{
namespace
{

char Lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t EditDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i)
    {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j)
        {
            const std::size_t change = Lower(a[i - 1]) == Lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && Lower(a[i - 1]) == Lower(b[j - 2]) && Lower(a[i - 2]) == Lower(b[j - 1]))
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

bool EqualsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, Lower, Lower);
}

const std::string* FindNearestWord(std::string_view typed, std::span<const std::string> known)
{
    std::size_t bound = typed.size() > 5 ? 3 : 2;
    const std::string* nearest = nullptr;
    for (const std::string& candidate : known)
    {
        if (candidate.size() >= typed.size() + bound || typed.size() >= candidate.size() + bound)
            continue;
        if (const std::size_t distance = EditDistance(typed, candidate); distance < bound)
        {
            bound = distance;
            nearest = &candidate;
        }
    }
    return nearest;
}

std::string Suggest(const std::string& word)
{
    return " (did you mean '" + word + "'?)";
}

std::string DidYouMean(std::string_view typed, std::span<const std::string> known)
{
    const std::string* nearest = FindNearestWord(typed, known);
    return nearest != nullptr ? Suggest(*nearest) : "";
}

} // namespace tenon
