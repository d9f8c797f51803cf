#pragma once

#include <string>

namespace tenon::cli
{

/// Every registered component and script, with its fields, their defaults and their attributes.
std::string ListTypes();

} // namespace tenon::cli
