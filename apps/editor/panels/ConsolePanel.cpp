#include "ConsolePanel.h"

#include "common/Icons.h"
#include "common/Picker.h"
#include "common/Theme.h"
#include "session/Preferences.h"

#include <QAbstractListModel>
#include <QFontDatabase>
#include <QScrollBar>
#include <QSplitter>

namespace tenon::editor
{

class ConsoleModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    /// While lines are only added or counted, the view keeps its place and selection.
    void Show(std::vector<protocol::LogLine> fresh)
    {
        const auto kept = static_cast<int>(lines.size());
        const bool hasOnlyGrown =
            fresh.size() >= lines.size() && std::ranges::equal(lines, std::span(fresh).first(lines.size()), {},
                                                               &protocol::LogLine::text, &protocol::LogLine::text);
        const bool adds = hasOnlyGrown && fresh.size() > lines.size();
        if (!hasOnlyGrown)
            beginResetModel();
        else if (adds)
            beginInsertRows({}, kept, static_cast<int>(fresh.size()) - 1);
        lines = std::move(fresh);
        if (!hasOnlyGrown)
            endResetModel();
        else if (adds)
            endInsertRows();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(lines.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const protocol::LogLine& line = lines.at(static_cast<std::size_t>(index.row()));
        switch (role)
        {
        case Qt::DisplayRole:
            return line.count > 1 ? QString("%1×  ").arg(line.count) + HeadlineOf(line) : HeadlineOf(line);
        case Qt::DecorationRole: return IconOf(line.level);
        case Qt::ForegroundRole:
            return line.level == LogLevel::Error     ? theme::Danger
                   : line.level == LogLevel::Warning ? theme::Warning
                                                     : theme::Text;
        case Qt::SizeHintRole: return QSize(100, QFontMetrics(QFont()).height() + 6);
        default: return {};
        }
    }

    std::vector<protocol::LogLine> lines;
};

QString HeadlineOf(const protocol::LogLine& line)
{
    const std::size_t error = line.text.find(line.level == LogLevel::Error ? "error: " : "warning: ",
                                             line.text.find("in a trial:\n") != std::string::npos ? 1 : 0);
    const std::size_t start = error != std::string::npos ? line.text.rfind('\n', error) + 1 : 0;
    QString headline = ToQt(line.text.substr(start, std::min<std::size_t>(line.text.find('\n', start) - start, 1000)));
    // The icon says it.
    for (const QString prefix : {"error: ", "warning: "})
        headline.remove(0, headline.startsWith(prefix) ? prefix.size() : 0);
    // So that the cause is in view, and not only the way to the project.
    const QString file = FromPath(line.file);
    return !file.isEmpty() && headline.startsWith(file) ? headline.mid(file.lastIndexOf('/') + 1) : headline;
}

ConsolePanel::ConsolePanel(Session& session) : _session(&session), _model(new ConsoleModel(this))
{
    QHBoxLayout* bar = MakeRow(nullptr, 4, 3);
    bar->addWidget(MakeToolButton("trash", "Clear", [this] { _session->GetLog().Clear(); }));
    bar->addWidget(_search, 1);
    for (std::size_t level = 0; const char* name : {"Messages", "Warnings", "Errors"})
    {
        QToolButton* filter = _filters[level] = MakeToolButton("", name, [this] { Refresh(); });
        filter->setIcon(IconOf(static_cast<LogLevel>(level++)));
        filter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        filter->setCheckable(true);
        filter->setChecked(true);
        bar->addWidget(filter);
    }
    _list->setObjectName("ConsoleLines");
    _list->setModel(_model);
    _list->setUniformItemSizes(true);
    _list->setIconSize({16, 16});
    _list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _text->setReadOnly(true);
    _text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    _text->setLineWrapMode(QPlainTextEdit::NoWrap);
    _source->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QVBoxLayout* details = MakeColumn(_details, 2, 2);
    details->addWidget(_source);
    details->addWidget(_text);
    _details->hide();
    auto* splitter = new QSplitter();
    splitter->addWidget(_list);
    splitter->addWidget(_details);
    splitter->setSizes({1000, 1000});
    QVBoxLayout* column = MakeColumn(this);
    column->addLayout(bar);
    column->addWidget(splitter, 1);

    connect(_search, &QLineEdit::textChanged, this, [this] { Refresh(); });
    connect(_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) { ShowLine(index); });
    connect(_list, &QListView::clicked, this, [this](const QModelIndex& index) { ShowLine(index); });
    connect(_list, &QListView::activated, this, [this] { OpenSource(); });
    session.GetLog().changed.Connect(this, [this] { Refresh(); });
    Refresh();
}

void ConsolePanel::Refresh()
{
    std::array<std::uint64_t, 3> counts{};
    std::vector<protocol::LogLine> lines;
    for (const protocol::LogLine& line : _session->GetLog().GetLines())
    {
        const auto level = static_cast<std::size_t>(line.level);
        counts.at(level) += line.count;
        if (_filters[level]->isChecked() && (_search->text().isEmpty() || Matches(ToQt(line.text), _search->text())))
            lines.push_back(line);
    }
    for (std::size_t level = 0; level < counts.size(); ++level)
        _filters[level]->setText(counts[level] > 999 ? "999+" : QString::number(counts[level]));
    if (lines.empty())
        _details->hide();
    const bool followsTheEnd = _list->verticalScrollBar()->value() == _list->verticalScrollBar()->maximum();
    _model->Show(std::move(lines));
    if (followsTheEnd)
        _list->scrollToBottom();
    _list->viewport()->update();
}

void ConsolePanel::ShowLine(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    _shown = _model->lines.at(static_cast<std::size_t>(index.row()));
    _text->setPlainText(ToQt(_shown.text));
    _source->setVisible(!_shown.file.empty());
    _source->setText(AsMenuText(
        QString("Open %1:%2").arg(FromPath(std::filesystem::path(_shown.file).filename())).arg(_shown.line)));
    _details->show();

    // A message about a scene file names its object, but has no id.
    SceneSource& scene = _session->GetScene();
    std::uint32_t object = scene.GetOutline().IndexOf(_shown.object);
    const std::size_t quote = _shown.text.find(": '");
    const std::string name =
        quote != std::string::npos ? _shown.text.substr(quote + 3, _shown.text.find("': ", quote + 3) - quote - 3) : "";
    for (std::uint32_t other = 0; object == NoObject && !name.empty() && other < scene.GetOutline().GetCount(); ++other)
        object = scene.Summarize(other).name == name ? other : NoObject;
    if (object != NoObject)
        _session->Select({scene.GetOutline().IdOf(object)});
}

void ConsolePanel::OpenSource()
{
    if (!_shown.file.empty())
        _session->Try([this] { OpenInCodeEditor(_shown.file, _shown.line); });
}

} // namespace tenon::editor
