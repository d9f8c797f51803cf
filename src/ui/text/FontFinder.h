#pragma once

#include "Typeface.h"

#include <filesystem>

// Any thread may call these.
namespace tenon::detail
{

/// The same one for as long as anything uses it.
std::shared_ptr<Typeface> OpenTypeface(const std::shared_ptr<const std::string>& file);

/// The system's best sans-serif face that has the character; null if none has. An exported game's own come first.
std::shared_ptr<Typeface> FindSystemTypeface(char32_t character, bool bold);

/// Copies the fonts that a UTF-8 text would be drawn with, plain or bold, to an exported game's folder of fonts.
/// Returns the files that it copied.
std::vector<std::filesystem::path> CopySystemFonts(std::string_view text, const std::filesystem::path& folder);

} // namespace tenon::detail
