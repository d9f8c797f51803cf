#pragma once

#include <tenon/reflect/Description.h>

namespace tenon::detail
{

/// As a user would write it: "float", "Ref<Transform>", "vector<Vec3>".
std::string NameOfValueType(const ValueType& type);

} // namespace tenon::detail
