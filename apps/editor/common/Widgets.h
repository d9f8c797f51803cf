#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

#include <filesystem>
#include <functional>

// Small things that every panel uses. Qt reads markup in labels and tooltips and & in menus, so a user's text goes
// through these.

namespace tenon::editor
{

QString ToQt(std::string_view text);
std::filesystem::path ToPath(const QString& text);
QString FromPath(const std::filesystem::path& path);
/// "Max Speed" for "maxSpeed".
QString Humanize(std::string_view name);

QString AsToolTip(const QString& text);
QString AsMenuText(QString text);
QLabel* MakeLabel(const QString& text);
QLabel* MakeBoldLabel(const QString& text);
QLabel* MakeDimLabel();
/// Dim, centred and wrapped: for a panel that has nothing to show.
QLabel* MakeHint(const QString& text);
QToolButton* MakeToolButton(std::string_view icon, const QString& tip, const std::function<void()>& press);
QLineEdit* MakeSearchBox();
QAction* AddAction(QMenu& menu, const QString& text, const std::function<void()>& trigger, bool isEnabled = true);
/// It deletes itself when it closes.
QMenu* MakePopupMenu(QWidget* parent);

QHBoxLayout* MakeRow(QWidget* owner = nullptr, int margin = 0, int spacing = 4);
QVBoxLayout* MakeColumn(QWidget* owner = nullptr, int margin = 0, int spacing = 0);
/// For a widget whose own handler may be on the stack.
void Dispose(QWidget* widget);

/// What has been typed into the box that has the focus takes effect now, on the thing that it was typed for; or else it
/// is dropped.
void FinishTyping(bool takesEffect = true);

/// Does its work once, when control is back in the event loop, however often it was asked.
class Deferred
{
public:
    explicit Deferred(const std::function<void()>& work, int milliseconds = 0);

    void Request();
    /// Now, if it was asked for.
    void Flush();

private:
    std::function<void()> _work;
    QTimer _timer;
};

/// The index of the button that was pressed; the last one's if the question is dismissed.
int Ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons);
/// Empty if it is cancelled.
QString AskForName(QWidget* parent, const QString& title, const QString& suggestion);

} // namespace tenon::editor
