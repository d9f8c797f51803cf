#pragma once

#include <tenon/core/Log.h>

#include <QIcon>

#include <filesystem>

namespace tenon::editor
{

/// Sharp at any size and scale.
QIcon IconOf(std::string_view name);
/// For a component's type; with none, for an empty object.
QIcon IconOfType(std::string_view type);
QIcon IconOfFile(const std::filesystem::path& file);
QIcon IconOf(LogLevel level);

} // namespace tenon::editor
