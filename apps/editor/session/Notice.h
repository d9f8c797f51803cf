#pragma once

#include <tenon/core/Log.h>

#include <QString>

#include <functional>

namespace tenon::editor
{

/// Something that the user should know of, which is shown above the panels and blocks nothing.
struct Notice
{
    /// It replaces another on the same subject. With no text, it only removes that.
    std::string subject;
    std::string text{};
    LogLevel level = LogLevel::Error;
    std::vector<std::pair<QString, std::function<void()>>> actions{};
};

} // namespace tenon::editor
