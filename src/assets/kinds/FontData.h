#pragma once

#include <tenon/assets/Font.h>

namespace tenon::detail
{

/// The whole file; null for a placeholder.
const std::shared_ptr<const std::string>& BytesOf(const Font& font);

} // namespace tenon::detail
