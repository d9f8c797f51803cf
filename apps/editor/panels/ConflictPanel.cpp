#include "ConflictPanel.h"

#include "files/AssetFiles.h"

#include <QHeaderView>

namespace tenon::editor
{
namespace
{

QString AsSentence(const std::string& clause)
{
    const QString text = ToQt(clause);
    return text.left(1).toUpper() + text.mid(1);
}

bool IsFieldFile(const std::filesystem::path& file)
{
    return KindOf(file) == FileKind::Material || file.extension() == ".texture";
}

} // namespace

ConflictPanel::ConflictPanel(Session& session, std::function<void()> reveal)
    : _session(&session), _reveal(std::move(reveal))
{
    _table->setObjectName("Conflict list");
    _table->setHeaderLabels({"Conflict", "Was", "Ours", "Theirs"});
    _table->header()->setSectionResizeMode(QHeaderView::Stretch);
    _table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    _table->setRootIsDecorated(false);
    _table->setUniformRowHeights(true);
    _table->setStyleSheet("QTreeView::item { padding: 3px; }");
    _table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(_table, &QTreeWidget::itemSelectionChanged, this, [this] { UpdateButtons(); });
    connect(_table, &QTreeWidget::itemClicked, this, [this] { ShowObjects(); });

    QHBoxLayout* bar = MakeRow(nullptr, 4);
    const auto addButton = [&](const std::string& label, const char* tip, std::optional<merge::Side> winner)
    {
        QPushButton* button = _buttons.emplace_back(new QPushButton(ToQt(label)));
        button->setObjectName(ToQt(label));
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, [this, label, winner] { Resolve(label, winner); });
        bar->addWidget(button);
    };
    addButton("Take Ours", "For the selected conflicts, do what our branch did", merge::Side::Ours);
    addButton("Take Theirs", "For the selected conflicts, do what their branch did", merge::Side::Theirs);
    addButton("Keep As Is", "Count them as settled, with the values that are there now", std::nullopt);
    _summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addSpacing(6);
    bar->addWidget(_summary, 1);

    QVBoxLayout* contents = MakeColumn(_contents);
    contents->addLayout(bar);
    contents->addWidget(_table);
    QVBoxLayout* column = MakeColumn(this);
    column->addWidget(_contents);
    column->addWidget(_hint);
    _contents->hide();

    for (Signal<>* signal : {&session.changed, &session.selectionChanged, &session.filesChanged})
        signal->Connect(this, [this] { _refreshing.Request(); });
    _refreshing.Request();
}

void ConflictPanel::Refresh()
{
    Workspace& workspace = _session->GetWorkspace();
    std::filesystem::path file = _session->GetSelectedFile();
    std::vector<Conflict> conflicts = IsFieldFile(file) ? ListConflicts(workspace, file) : std::vector<Conflict>();
    if (conflicts.empty())
    {
        file = workspace.GetFile();
        conflicts = ListConflicts(workspace, file);
    }
    if (file != _file || conflicts != _conflicts)
    {
        _file = std::move(file);
        _conflicts = std::move(conflicts);
        Fill();
    }
    UpdateButtons();
}

void ConflictPanel::Fill()
{
    const int row = std::max(_table->indexOfTopLevelItem(_table->currentItem()), 0);
    _table->clear();
    for (const auto& [subject, deeds, object] : _conflicts)
    {
        auto* item = new QTreeWidgetItem(
            _table, {ToQt(subject), ToQt(deeds.base), AsSentence(deeds.ours), AsSentence(deeds.theirs)});
        for (int column = 0; column < item->columnCount(); ++column)
            item->setToolTip(column, AsToolTip(item->text(column)));
    }
    _table->setCurrentItem(_table->topLevelItem(std::min(row, _table->topLevelItemCount() - 1)));
    _contents->setVisible(!_conflicts.empty());
    _hint->setVisible(_conflicts.empty());

    const std::string text = fmt::format("{} has {} merge conflict{}.", _file.string(), _conflicts.size(),
                                         _conflicts.size() == 1 ? "" : "s");
    _session->noticed({"conflicts", _conflicts.empty() ? "" : text, LogLevel::Warning, {{"Resolve", _reveal}}});
}

void ConflictPanel::UpdateButtons()
{
    const bool isLocked = _session->IsPlaying() && _file == _session->GetWorkspace().GetFile();
    for (QPushButton* button : _buttons)
        button->setEnabled(!isLocked && !_table->selectedItems().empty());
    _summary->setText(isLocked ? "Stop the game to resolve these."
                               : FromPath(_file) + ": until you choose, our values hold and nothing is removed.");
}

void ConflictPanel::ShowObjects()
{
    std::vector<ObjectId> objects;
    for (const std::size_t index : GetChosen())
        if (const ObjectId object = _conflicts[index].object;
            _session->GetScene().GetOutline().IndexOf(object) != NoObject &&
            (objects.empty() || objects.back() != object))
            objects.push_back(object);
    if (!objects.empty())
        _session->Select(std::move(objects));
}

std::vector<std::size_t> ConflictPanel::GetChosen() const
{
    std::vector<std::size_t> chosen;
    for (const QModelIndex& index : _table->selectionModel()->selectedRows())
        chosen.push_back(static_cast<std::size_t>(index.row()));
    std::ranges::sort(chosen);
    return chosen;
}

void ConflictPanel::Resolve(const std::string& label, std::optional<merge::Side> winner)
{
    FinishTyping();
    _refreshing.Flush();
    const std::vector<std::size_t> chosen = GetChosen();
    _session->EditFiles(label, [&](Workspace& workspace) { ResolveConflicts(workspace, _file, chosen, winner); });
    _refreshing.Flush();
}

} // namespace tenon::editor
