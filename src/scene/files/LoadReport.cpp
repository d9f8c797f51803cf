#include "LoadReport.h"

namespace tenon::detail
{

std::string LoadReport::About(pugi::xml_node node, std::string_view message)
{
    while (node && !IsElement(node, "GameObject"))
        node = node.parent();
    return node ? fmt::format("{}: {}", DescribeObject(node), message) : std::string(message);
}

void LoadReport::Error(pugi::xml_node node, std::string_view message)
{
    if (_errors.emplace(node, message).second)
        _diagnostics->Error(PlaceOf(node), About(node, message));
}

void LoadReport::Warn(pugi::xml_node node, std::string subject, FunctionRef<std::string()> message)
{
    Warning& warning = _warnings[std::move(subject)];
    if (warning.count++ == 0)
        warning = {PlaceOf(node), About(node, message()), 1};
}

void LoadReport::Warn(pugi::xml_node node, const std::string& message)
{
    Warn(node, message, [&] { return message; });
}

bool LoadReport::Finish()
{
    for (auto& [subject, warning] : _warnings)
    {
        if (warning.count > 1)
            warning.message += fmt::format(" (and {} more like it)", warning.count - 1);
        _diagnostics->Warn(std::move(warning.place), std::move(warning.message));
    }
    _warnings.clear();
    return _diagnostics->GetErrorCount() == _errorsBefore;
}

} // namespace tenon::detail
