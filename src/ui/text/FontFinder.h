#pragma once

#include "Typeface.h"

// Any thread may call these.
namespace tenon::detail
{

/// The same one for as long as anything uses it.
std::shared_ptr<Typeface> OpenTypeface(const std::shared_ptr<const std::string>& file);

/// The system's best sans-serif face that has the character; null if none has.
std::shared_ptr<Typeface> FindSystemTypeface(char32_t character, bool bold);

} // namespace tenon::detail
