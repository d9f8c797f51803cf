#pragma once

#include "Diagnostics.h"

#include <memory>
#include <string>
#include <string_view>

namespace tenon
{

/// The offset of the first byte that is NUL or is not part of well-formed UTF-8, or npos.
std::size_t FindInvalidUtf8(std::string_view text);

/// An XML file's bytes as valid UTF-8 with no NUL, going by the byte order mark or else the declaration.
/// Returns `bytes` itself if nothing had to change, and null after an error.
std::shared_ptr<const std::string> DecodeXmlText(const std::shared_ptr<const std::string>& bytes,
                                                 const std::string& fileName, Diagnostics& diagnostics);

} // namespace tenon
