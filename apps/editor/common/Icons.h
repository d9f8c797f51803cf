#pragma once

#include "files/AssetFiles.h"

#include <QIcon>

namespace tenon::editor
{

/// Sharp at any size and scale.
QIcon IconOf(std::string_view name);
/// For a component's type; with none, for an empty object.
QIcon IconOfType(std::string_view type);
QIcon IconOf(FileKind kind);

} // namespace tenon::editor
