#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>

namespace tenon::editor
{

struct Choice
{
    QString text;
    /// Shown dim, on the right.
    QString detail;
    QIcon icon;
    std::string value;
};

/// No more than this many need be listed.
inline constexpr std::size_t MaxChoices = 300;

/// Whether `text` has each word of `search`, in any case.
bool Matches(const QString& text, const QString& search);

/// Pops up a list with a search box below `anchor`. `list` gives the choices for what has been typed.
void ShowPicker(QWidget* anchor, std::function<std::vector<Choice>(const QString& search)> list,
                std::function<void(const std::string& value)> choose);

} // namespace tenon::editor
