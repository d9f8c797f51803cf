#include "ProjectPanel.h"

#include "Paths.h"
#include "common/Icons.h"
#include "common/Picker.h"
#include "common/Theme.h"
#include "document/PrefabEdits.h"

#include <tenon/core/Error.h>

#include <QDesktopServices>
#include <QFileDialog>
#include <QPainter>
#include <QSplitter>
#include <QStyledItemDelegate>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

/// Folders first, and none whose name starts with a dot.
std::vector<std::pair<bool, fs::path>> ListEntries(const fs::path& root, const fs::path& folder)
{
    std::vector<std::pair<bool, fs::path>> entries;
    std::error_code unreadable;
    for (fs::directory_iterator entry(root / folder, unreadable); entry != end(entry); entry.increment(unreadable))
        if (const fs::path name = entry->path().filename(); !name.string().starts_with('.'))
            entries.emplace_back(IsFolder(entry->path()), folder / name);
    std::ranges::sort(entries, {},
                      [](const auto& entry) { return std::pair(!entry.first, FromPath(entry.second).toLower()); });
    return entries;
}

/// Asks for a thumbnail only when its tile is painted.
class TileDelegate : public QStyledItemDelegate
{
public:
    TileDelegate(Previews& previews, QObject* parent) : QStyledItemDelegate(parent), _previews(&previews) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, 70 + 2 * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isSelected ? theme::Selection : theme::Raised);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        const QRect square(option.rect.center().x() - 31, option.rect.top() + 4, 64, 64);
        if (const QPixmap& picture = _previews->Get(FileView<QListWidget>::PathOf(index)).picture; !picture.isNull())
            painter->drawPixmap(square, QIcon(picture).pixmap(square.size(), painter->device()->devicePixelRatioF()));
        else
            index.data(Qt::DecorationRole).value<QIcon>().paint(painter, square.adjusted(8, 8, -8, -8));
        const QRect text = option.rect.adjusted(3, 69, -3, 0);
        QTextOption wrapping(Qt::AlignHCenter);
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter->setPen(theme::Text);
        painter->drawText(text,
                          // A line may break before the extension.
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, text.width() * 7 / 4)
                              .replace(".", "\u200b."),
                          wrapping);
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect.left(), option.rect.top() + 68, option.rect.width(),
                            editor->sizeHint().height());
    }

private:
    Previews* _previews;
};

} // namespace

ProjectPanel::ProjectPanel(Session& session, std::function<void(fs::path)> open)
    : _session(&session), _open(std::move(open))
{
    _tree->setObjectName("Folders");
    _tree->setHeaderHidden(true);
    _tree->setIndentation(14);
    _tree->setAcceptDrops(true);
    _tree->dropped = [this](const Dragged& dragged, const std::optional<fs::path>& folder)
    { Drop(dragged, folder.value_or(_folder)); };
    _list->setObjectName("Files");
    _list->setViewMode(QListView::IconMode);
    _list->setResizeMode(QListView::Adjust);
    _list->setUniformItemSizes(true);
    _list->setSpacing(2);
    _list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    _list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    _list->setDragDropMode(QAbstractItemView::DragDrop);
    _list->setContextMenuPolicy(Qt::CustomContextMenu);
    _list->setItemDelegate(new TileDelegate(session.GetPreviews(), this));
    _list->dropped = [this](const Dragged& dragged, const std::optional<fs::path>& item)
    { Drop(dragged, item && IsFolder(_session->GetRoot() / *item) ? *item : _folder); };
    _place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _search->setMaximumWidth(240);

    const auto showMenu = [this]
    {
        QMenu* menu = MakePopupMenu(this);
        FillMenu(*menu);
        menu->popup(QCursor::pos());
    };
    QHBoxLayout* bar = MakeRow(nullptr, 4, 6);
    bar->addWidget(MakeToolButton("plus", "Create File", showMenu));
    bar->addWidget(_place, 1);
    bar->addWidget(_search, 1);
    auto* splitter = new QSplitter();
    splitter->addWidget(_tree);
    splitter->addWidget(_list);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({190, 800});
    QVBoxLayout* column = MakeColumn(this);
    column->addLayout(bar);
    column->addWidget(splitter, 1);

    connect(_search, &QLineEdit::textChanged, this, [this] { ListFiles(); });
    connect(_tree, &QTreeWidget::currentItemChanged, this,
            [this] { ShowFolder(_tree->PathOf(_tree->currentIndex())); });
    connect(_list, &QListWidget::customContextMenuRequested, this, showMenu);
    connect(_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { Rename(*item); });
    // On release, so that a file can be dragged to a field of the object that is shown.
    connect(_list, &QListWidget::clicked, this,
            [this](const QModelIndex& index)
            {
                if (!IsFolder(_session->GetRoot() / _list->PathOf(index)))
                    _session->SelectFile(_list->PathOf(index));
            });
    connect(_list, &QListWidget::activated, this,
            [this](const QModelIndex& index)
            {
                const fs::path path = _list->PathOf(index);
                QTimer::singleShot(0, this, [this, path]
                                   { IsFolder(_session->GetRoot() / path) ? ShowFolder(path) : _open(path); });
            });
    session.filesChanged.Connect(this, [this] { _rebuilding.Request(); });
    session.GetPreviews().ready.Connect(this, [this](const fs::path&) { _list->viewport()->update(); });
    Rebuild();
}

void ProjectPanel::Rebuild()
{
    // Not under a name that is being typed.
    if (const auto* box = _list->viewport()->findChild<QLineEdit*>(); box != nullptr && box->isVisible())
        return _rebuilding.Request();
    while (!_folder.empty() && !IsFolder(_session->GetRoot() / _folder))
        _folder = _folder.parent_path();
    const QSignalBlocker silence(_tree);
    _tree->clear();
    auto* top = new QTreeWidgetItem(_tree, {ToQt(_session->GetProject().name)});
    AddFolders(*top, {}, 0);
    ListFiles();
}

void ProjectPanel::AddFolders(QTreeWidgetItem& parent, const fs::path& folder, int depth)
{
    parent.setIcon(0, IconOf("folder"));
    parent.setData(0, Qt::UserRole, QByteArray::fromStdString(folder));
    parent.setSizeHint(0, {0, fontMetrics().height() + 6});
    // Links may lead round in a circle.
    const bool isOnTheWay = std::ranges::mismatch(folder, _folder).in1 == folder.end();
    for (const auto& [isFolder, path] : ListEntries(_session->GetRoot(), folder))
        if (isFolder && (depth < 4 || isOnTheWay))
            AddFolders(*new QTreeWidgetItem(&parent, {FromPath(path.filename())}), path, depth + 1);
    parent.setExpanded(isOnTheWay);
    if (folder == _folder)
        _tree->setCurrentItem(&parent);
}

void ProjectPanel::ListFiles()
{
    std::vector<std::pair<bool, fs::path>> entries;
    if (_search->text().isEmpty())
        entries = ListEntries(_session->GetRoot(), _folder);
    else
        for (const fs::path& file : _session->GetFiles())
            if (Matches(FromPath(file.filename()), _search->text()))
                entries.emplace_back(false, file);
    _place->setText(_search->text().isEmpty() ? FromPath(_folder).replace("/", "  ›  ")
                                              : QString("%1 found").arg(entries.size()));

    _list->viewport()->update();
    const auto isListed = [&, row = 0](const auto& entry) mutable
    { return _list->PathOf(_list->model()->index(row++, 0)) == entry.second; };
    if (_list->count() == std::ssize(entries) && std::all_of(entries.begin(), entries.end(), isListed))
        return;
    const std::vector<fs::path> selected = _list->GetSelectedPaths();
    const QSignalBlocker silence(_list);
    _list->clear();
    for (const auto& [isFolder, path] : entries)
    {
        auto* item =
            new QListWidgetItem(isFolder ? IconOf("folder") : IconOfFile(path), FromPath(path.filename()), _list);
        item->setData(Qt::UserRole, QByteArray::fromStdString(path));
        item->setToolTip(AsToolTip(FromPath(path)));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setSelected(std::ranges::count(selected, path) > 0);
    }
}

void ProjectPanel::ShowFolder(const fs::path& folder)
{
    _folder = folder;
    _search->clear();
    ListFiles();
    _rebuilding.Request();
}

void ProjectPanel::Reveal(const fs::path& file)
{
    ShowFolder(file.parent_path());
    for (int row = 0; row < _list->count(); ++row)
        if (_list->PathOf(_list->model()->index(row, 0)) == file)
            _list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

void ProjectPanel::Create(FileKind kind)
{
    const fs::path file = CreateFile(*_session, this, kind, _folder);
    if (file.empty())
        return;
    Reveal(file);
    kind == FileKind::Scene ? _open(file) : _session->SelectFile(file);
}

void ProjectPanel::FillMenu(QMenu& menu)
{
    AddAction(menu, "New Scene…", [this] { Create(FileKind::Scene); });
    AddAction(menu, "New Material…", [this] { Create(FileKind::Material); });
    AddAction(menu, "New Script…", [this] { Create(FileKind::Script); }, _session->HasProjectFile());
    AddAction(menu, "New Folder…",
              [this]
              {
                  const fs::path folder = _folder / ToPath(AskForName(this, "New Folder", "New Folder"));
                  if (folder.has_filename())
                      _session->EditFiles("New Folder", [&](Workspace& workspace) { CreateFolder(workspace, folder); });
              });
    AddAction(menu, "Import…",
              [this]
              {
                  Dragged dragged;
                  std::ranges::transform(QFileDialog::getOpenFileNames(this, "Import"),
                                         std::back_inserter(dragged.outsideFiles), &ToPath);
                  Drop(dragged, _folder);
              });
    menu.addSeparator();
    AddAction(menu, "Rename", [this] { BeginRename(); }, _list->GetSelectedPaths().size() == 1);
    AddAction(menu, "Duplicate", [this] { DuplicateSelected(); }, !_list->GetSelectedPaths().empty());
    AddAction(menu, "Delete", [this] { DeleteSelected(); }, !_list->GetSelectedPaths().empty());
    AddAction(menu, "Show in File Manager",
              [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(FromPath(_session->GetRoot() / _folder))); });
}

void ProjectPanel::BeginRename()
{
    if (_list->selectedItems().size() != 1)
        return;
    _list->editItem(_list->selectedItems()[0]);
    if (auto* box = qobject_cast<QLineEdit*>(_list->focusWidget()))
        box->setSelection(0, static_cast<int>(FromPath(ToPath(box->text()).stem()).size()));
}

void ProjectPanel::Rename(const QListWidgetItem& item)
{
    const fs::path from = item.data(Qt::UserRole).toByteArray().toStdString();
    fs::path name = ToPath(item.text().trimmed());
    const QSignalBlocker silence(_list);
    _list->item(_list->row(&item))->setText(FromPath(from.filename()));
    if (name.empty())
        return;
    if (!name.has_extension() && !IsFolder(_session->GetRoot() / from))
        name += from.extension();
    const fs::path to = from.parent_path() / name;
    const auto move = [&](Workspace& workspace)
    {
        if (name.has_parent_path() || name.string().starts_with('.'))
            throw Error("a name cannot have a slash, or start with a dot");
        MoveAsset(workspace, from, to);
    };
    const bool wasShown = _session->GetSelectedFile() == from;
    if (!_session->EditFiles("Rename " + from.filename().string(), move))
        return;
    QTimer::singleShot(0, this, [this, to] { Reveal(to); });
    if (wasShown)
        _session->SelectFile(to);
}

void ProjectPanel::DuplicateSelected()
{
    fs::path copy;
    const auto duplicate = [&](Workspace& workspace)
    {
        for (const fs::path& file : _list->GetSelectedPaths())
            copy = ImportAsset(workspace, workspace.GetRoot() / file, file.parent_path());
    };
    if (_session->EditFiles("Duplicate Files", duplicate) && !copy.empty())
        Reveal(copy);
}

void ProjectPanel::DeleteSelected()
{
    const std::vector<fs::path> files = _list->GetSelectedPaths();
    const QString what = files.size() == 1 ? FromPath(files[0]) : QString("%1 files").arg(files.size());
    if (!files.empty() && Ask(this, "Delete " + what + "?", "Undo brings it back.", {"Delete", "Cancel"}) == 0)
        _session->EditFiles(
            "Delete Files", [&](Workspace& workspace)
            { std::ranges::for_each(files, [&](const fs::path& file) { DeleteAsset(workspace, file); }); });
}

void ProjectPanel::Drop(const Dragged& dragged, const fs::path& folder)
{
    const auto drop = [&](Workspace& workspace)
    {
        for (const fs::path& source : dragged.outsideFiles)
            ImportAsset(workspace, source, folder);
        for (const fs::path& file : dragged.files)
            if (file != folder)
                MoveAsset(workspace, file, folder / file.filename());
        if (!dragged.objects.empty() && _session->IsPlaying())
            throw Error("a prefab is made in Edit mode; stop the game first");
        for (const ObjectId object : workspace.GetScene().GetOutline().TopsOf(dragged.objects))
        {
            std::string name = workspace.GetScene().Describe(object)->attributes.Get("name");
            std::ranges::replace_if(
                name, [](char c) { return std::string_view("/\\#.\n\t").find(c) != std::string_view::npos; }, '_');
            MakePrefab(workspace, object,
                       FindFreePath(workspace.GetRoot(), folder / ((name.empty() ? "Prefab" : name) + ".prefab")));
        }
    };
    _session->EditFiles(!dragged.objects.empty() ? "Make Prefab"
                        : dragged.files.empty()  ? "Import"
                                                 : "Move Files",
                        drop);
    if (!dragged.objects.empty())
        _session->Select(_session->GetScene().GetOutline().TopsOf(dragged.objects));
}

} // namespace tenon::editor
