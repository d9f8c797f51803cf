#include "HierarchyView.h"

#include "common/Icons.h"
#include "common/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tenon::editor
{

HierarchyView::HierarchyView(Session& session) : _session(&session), _nameBox(new QLineEdit(viewport()))
{
    setObjectName("HierarchyView");
    setAccessibleName("Hierarchy");
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    _nameBox->hide();
    _nameBox->installEventFilter(this);
    connect(_nameBox, &QLineEdit::editingFinished, this, [this] { EndRename(true); });

    session.outlineChanged.Connect(this, [this] { Rebuild(); });
    session.changed.Connect(this, [this] { viewport()->update(); });
    session.selectionChanged.Connect(this,
                                     [this]
                                     {
                                         _wantsToReveal = true;
                                         Reveal();
                                     });
    Rebuild();
}

void HierarchyView::SetSearch(const QString& search)
{
    _rows.search = search.trimmed();
    _wantsToReveal = search.isEmpty();
    Rebuild();
}

void HierarchyView::Rebuild()
{
    _rows.Rebuild(_session->GetScene());
    resizeEvent(nullptr);
    Reveal();
}

void HierarchyView::Reveal()
{
    viewport()->update();
    const Outline& outline = GetOutline();
    const std::vector<ObjectId>& selection = _session->GetSelection();
    const std::uint32_t object = selection.empty() ? NoObject : outline.IndexOf(selection.back());
    if (object == NoObject || !std::exchange(_wantsToReveal, false))
        return;
    bool hasOpened = false;
    for (std::uint32_t above = outline.ParentOf(object); above != NoObject; above = outline.ParentOf(above))
        hasOpened = _rows.SetOpen(outline.IdOf(above), true) || hasOpened;
    if (hasOpened)
        Rebuild();
    QScrollBar* bar = verticalScrollBar();
    if (const int row = _rows.RowOf(object); row >= 0)
        bar->setValue(std::clamp(bar->value(), row - std::max(bar->pageStep() - 1, 0), row));
    if (const int indent = IndentOf(object) + horizontalScrollBar()->value();
        IndentOf(object) < 0 || IndentOf(object) > width() - 80)
        horizontalScrollBar()->setValue(indent - width() / 3);
}

void HierarchyView::SetOpen(ObjectId object, bool isOpen, bool withDescendants)
{
    const std::span<const std::uint32_t> tree = GetOutline().TreeOf(GetOutline().Require(object));
    for (const std::uint32_t inner : withDescendants ? tree : tree.first(1))
        _rows.SetOpen(GetOutline().IdOf(inner), isOpen);
    Rebuild();
}

int HierarchyView::RowAt(const QPoint& point) const
{
    return verticalScrollBar()->value() + point.y() / GetRowHeight();
}

QRect HierarchyView::RectOfRow(int row) const
{
    return {0, (row - verticalScrollBar()->value()) * GetRowHeight(), viewport()->width(), GetRowHeight()};
}

QRect HierarchyView::RectOf(ObjectId object) const
{
    const int row = _rows.RowOf(GetOutline().IndexOf(object));
    return row >= 0 ? RectOfRow(row) : QRect();
}

int HierarchyView::IndentOf(std::uint32_t object) const
{
    return 4 + (_rows.search.isEmpty() ? 14 * static_cast<int>(GetOutline().DepthOf(object)) : 0) -
           horizontalScrollBar()->value();
}

void HierarchyView::resizeEvent(QResizeEvent* /*event*/)
{
    const int rowsInView = std::max(1, viewport()->height() / GetRowHeight());
    // One spare row, to drop things below the last.
    verticalScrollBar()->setRange(0, std::max(0, _rows.GetCount() + 1 - rowsInView));
    verticalScrollBar()->setPageStep(rowsInView);
    int deepest = 0;
    for (int row = 0; row < _rows.GetCount(); ++row)
        deepest = std::max(deepest, IndentOf(_rows.ObjectAt(row)) + horizontalScrollBar()->value());
    horizontalScrollBar()->setRange(0, std::max(0, deepest + 120 - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
}

void HierarchyView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    EndRename(true);
    viewport()->update();
}

void HierarchyView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::Panel);
    for (int row = RowAt({}); row <= RowAt({0, viewport()->height()}) && row < _rows.GetCount(); ++row)
        PaintRow(painter, row);
    painter.setPen(theme::Dim);
    if (_rows.GetCount() == 0)
        painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         _rows.search.isEmpty() ? "The scene is empty. Right-click to create an object."
                                                : "No object has that name.");
    painter.setPen(QPen(theme::Accent, 2));
    if (_dropMark.width() > 0)
        painter.drawRect(_dropMark);
}

void HierarchyView::PaintRow(QPainter& painter, int row)
{
    SceneSource& scene = _session->GetScene();
    const std::uint32_t object = _rows.ObjectAt(row);
    const ObjectId id = GetOutline().IdOf(object);
    const ObjectSummary summary = scene.Summarize(object);
    bool isActive = summary.isActive;
    for (std::uint32_t above = GetOutline().ParentOf(object), steps = 0; isActive && above != NoObject && steps < 64;
         ++steps)
        isActive = scene.Summarize(std::exchange(above, GetOutline().ParentOf(above))).isActive;

    const QRect rect = RectOfRow(row);
    if (_session->IsSelected(id) || id == _hovered)
        painter.fillRect(rect, _session->IsSelected(id) ? theme::Selection : theme::Raised);
    const int left = IndentOf(object);
    const auto square = [&](int x) { return QRect(x, rect.center().y() - 7, 16, 16); };
    if (CanOpen(object))
        IconOf(_rows.IsOpen(id) ? "down" : "right").paint(&painter, square(left));
    (summary.role == PrefabRole::Instance ? IconOf("prefab") : IconOfType(summary.type))
        .paint(&painter, square(left + 17), Qt::AlignCenter, isActive ? QIcon::Normal : QIcon::Disabled);
    if (id == _hovered || !summary.isActive)
        IconOf(summary.isActive ? "shown" : "hidden").paint(&painter, square(rect.right() - 20));

    const QRect text = rect.adjusted(left + 39, 0, -24, 0);
    painter.setPen(!isActive ? theme::Dim : summary.role != PrefabRole::None ? theme::Prefab : theme::Text);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(ToQt(summary.name.substr(0, 600)), Qt::ElideRight, text.width()));
}

void HierarchyView::BeginRename()
{
    _wantsToReveal = true;
    Reveal();
    const ObjectId object = _session->GetSelection().empty() ? ObjectId::None : _session->GetSelection().back();
    if (RectOf(object).isEmpty())
        return;
    _renamed = object;
    _nameBox->setText(ToQt(_session->GetScene().Summarize(GetOutline().IndexOf(object)).name));
    _nameBox->setGeometry(RectOf(object).adjusted(IndentOf(GetOutline().IndexOf(object)) + 34, 0, -2, 0));
    _nameBox->selectAll();
    _nameBox->show();
    _nameBox->setFocus();
}

void HierarchyView::EndRename(bool keeps)
{
    const ObjectId object = std::exchange(_renamed, ObjectId::None);
    if (object == ObjectId::None)
        return;
    if (_nameBox->hasFocus())
        setFocus();
    _nameBox->hide();
    if (keeps && _nameBox->isModified())
        _session->Edit("Rename",
                       [&](SceneSource& scene) { scene.SetAttribute(object, "name", _nameBox->text().toStdString()); });
}

bool HierarchyView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != _nameBox)
        return QAbstractScrollArea::eventFilter(watched, event);
    const bool cancels = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (cancels || event->type() == QEvent::FocusOut)
        EndRename(!cancels);
    return cancels;
}

} // namespace tenon::editor
