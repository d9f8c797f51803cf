#pragma once

#include <span>
#include <string>
#include <string_view>

// The two halves of DidYouMean, for what is suggested piece by piece.

namespace tenon
{

/// Null unless one of `known` is a slip of the hand away from `typed`.
const std::string* FindNearestWord(std::string_view typed, std::span<const std::string> known);

/// " (did you mean 'speed'?)"
std::string Suggest(const std::string& word);

} // namespace tenon
