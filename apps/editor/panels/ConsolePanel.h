#pragma once

#include "session/Session.h"

#include <QListView>
#include <QPlainTextEdit>

namespace tenon::editor
{

class ConsoleModel;

/// The log. A click on a line shows it whole and selects its object; a double click opens its source.
class ConsolePanel : public QWidget
{
public:
    explicit ConsolePanel(Session& session);

private:
    void Refresh();
    void ShowLine(const QModelIndex& index);
    void OpenSource();

    Session* _session;
    ConsoleModel* _model;
    QListView* _list = new QListView();
    QLineEdit* _search = MakeSearchBox();
    /// For each LogLevel.
    std::array<QToolButton*, 3> _filters{};
    QWidget* _details = new QWidget();
    QPlainTextEdit* _text = new QPlainTextEdit();
    QToolButton* _source = MakeToolButton("script", "Open the Source", [this] { OpenSource(); });
    protocol::LogLine _shown;
};

/// Its first line that says what is wrong, or else its first.
QString HeadlineOf(const protocol::LogLine& line);

} // namespace tenon::editor
