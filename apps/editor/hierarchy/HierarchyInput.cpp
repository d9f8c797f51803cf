// HierarchyView's mouse, keys and drags.

#include "HierarchyView.h"

#include "common/Icons.h"

#include <QApplication>
#include <QDrag>
#include <QMouseEvent>
#include <QScrollBar>

namespace tenon::editor
{

bool HierarchyView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && std::exchange(_hovered, ObjectId::None) != ObjectId::None)
        viewport()->update();
    return QAbstractScrollArea::viewportEvent(event);
}

void HierarchyView::Click(ObjectId object, Qt::KeyboardModifiers modifiers)
{
    const int row = _rows.RowOf(GetOutline().IndexOf(object));
    std::vector<ObjectId> selection = _session->GetSelection();
    if (!_session->IsSelected(_anchor))
        _anchor = selection.empty() ? object : selection.back();
    if (const int anchor = _rows.RowOf(GetOutline().IndexOf(_anchor));
        modifiers.testFlag(Qt::ShiftModifier) && anchor >= 0 && row >= 0)
    {
        selection.clear();
        for (int step = 0; step <= std::abs(row - anchor); ++step)
            selection.push_back(GetOutline().IdOf(_rows.ObjectAt(row > anchor ? anchor + step : anchor - step)));
        return _session->Select(std::move(selection));
    }
    if (!modifiers.testFlag(Qt::ControlModifier))
        selection.clear();
    if (std::erase(selection, object) == 0 && object != ObjectId::None)
        selection.push_back(object);
    _anchor = object;
    _session->Select(std::move(selection));
}

void HierarchyView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const ObjectId id = ObjectAt(event->pos());
    const std::uint32_t object = GetOutline().IndexOf(id);
    const int x = event->pos().x();
    if (object != NoObject && CanOpen(object) && x >= IndentOf(object) - 2 && x < IndentOf(object) + 17)
        SetOpen(id, !_rows.IsOpen(id), event->modifiers().testFlag(Qt::AltModifier));
    else if (object != NoObject && x > viewport()->width() - 24)
        _session->Edit("Toggle Active", [&](SceneSource& scene)
                       { scene.SetAttribute(id, "active", scene.Summarize(object).isActive ? "false" : "true"); });
    else
        _press = {id, event->pos()};
}

void HierarchyView::mouseMoveEvent(QMouseEvent* event)
{
    if (std::exchange(_hovered, ObjectAt(event->pos())) != ObjectAt(event->pos()))
        viewport()->update();
    if (!_press || _press->first == ObjectId::None ||
        (event->pos() - _press->second).manhattanLength() < QApplication::startDragDistance())
        return;
    const ObjectId object = std::exchange(_press, std::nullopt)->first;
    auto* drag = new QDrag(this);
    drag->setMimeData(
        Dragged{_session->IsSelected(object) ? _session->GetSelection() : std::vector{object}}.ToMimeData().release());
    drag->setPixmap(IconOf("object").pixmap(20));
    drag->exec(Qt::CopyAction);
}

void HierarchyView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto press = std::exchange(_press, std::nullopt))
        Click(press->first, event->modifiers());
}

void HierarchyView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (_press && _session->IsSelected(_press->first) && event->modifiers() == Qt::NoModifier)
        _session->GetHosts().Send(protocol::FrameObjects{{_press->first}});
}

void HierarchyView::contextMenuEvent(QContextMenuEvent* event)
{
    const ObjectId object = ObjectAt(event->pos());
    if (!_session->IsSelected(object))
        Click(object, {});
    menuWanted(object, event->globalPos());
}

void HierarchyView::keyPressEvent(QKeyEvent* event)
{
    const ObjectId id = _session->GetSelection().empty() ? ObjectId::None : _session->GetSelection().back();
    const std::uint32_t object = GetOutline().IndexOf(id);
    int row = _rows.RowOf(object);
    const bool opens = event->key() == Qt::Key_Right;
    if ((opens || event->key() == Qt::Key_Left) && row >= 0 && CanOpen(object) && _rows.IsOpen(id) != opens)
        return SetOpen(id, opens, event->modifiers().testFlag(Qt::AltModifier));
    switch (event->key())
    {
    case Qt::Key_Up: --row; break;
    case Qt::Key_Down:
    case Qt::Key_Right: ++row; break;
    case Qt::Key_Left:
        row = row >= 0 && GetOutline().ParentOf(object) != NoObject ? _rows.RowOf(GetOutline().ParentOf(object)) : row;
        break;
    case Qt::Key_PageUp: row -= verticalScrollBar()->pageStep(); break;
    case Qt::Key_PageDown: row += verticalScrollBar()->pageStep(); break;
    case Qt::Key_Home: row = 0; break;
    case Qt::Key_End: row = _rows.GetCount(); break;
    default: return event->ignore();
    }
    if (_rows.GetCount() > 0)
        Click(GetOutline().IdOf(_rows.ObjectAt(std::clamp(row, 0, _rows.GetCount() - 1))),
              event->modifiers() & Qt::ShiftModifier);
}

HierarchyView::Drop HierarchyView::FindDrop(const QPoint& point) const
{
    const Outline& outline = GetOutline();
    const std::uint32_t object = _rows.ObjectAt(RowAt(point));
    const auto lineAt = [this](int x, int y) { return QRect(x + 16, y, viewport()->width() - x - 20, 0); };
    if (object == NoObject)
        return {{}, lineAt(4, RectOfRow(_rows.GetCount()).top())};
    const ObjectId id = outline.IdOf(object);
    const QRect rect = RectOfRow(RowAt(point));
    const int edge = _rows.search.isEmpty() ? rect.height() / 4 : 0;
    if (point.y() < rect.top() + edge)
        return {{ObjectId::None, outline.ParentOf(id), id}, lineAt(IndentOf(object), rect.top())};
    if (point.y() <= rect.bottom() - edge)
        return {{id, id}, rect.adjusted(1, 1, -2, -1)};
    if (CanOpen(object) && _rows.IsOpen(id))
        return {{ObjectId::None, id, outline.IdOf(outline.ChildrenOf(object)[0])},
                lineAt(IndentOf(object) + 14, rect.bottom() + 1)};
    return {{ObjectId::None, outline.ParentOf(id), outline.NextSiblingOf(id)},
            lineAt(IndentOf(object), rect.bottom() + 1)};
}

void HierarchyView::dragEnterEvent(QDragEnterEvent* event)
{
    const Dragged dragged = Dragged::From(*event->mimeData());
    event->setAccepted(!dragged.objects.empty() || !dragged.files.empty() || !dragged.outsideFiles.empty());
}

void HierarchyView::dragMoveEvent(QDragMoveEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (const bool isAtTop = point.y() < 12; isAtTop || point.y() > viewport()->height() - 12)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (isAtTop ? -1 : 1));
    _dropMark = FindDrop(point).mark;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    viewport()->update();
}

void HierarchyView::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    _dropMark = {};
    viewport()->update();
}

void HierarchyView::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    const DropPlace place = FindDrop(event->position().toPoint()).place;
    const Dragged dragged = Dragged::From(*event->mimeData());
    if (dragged.objects.empty())
        return DropFiles(*_session, dragged, place);
    // Let go where it was picked up.
    if (std::ranges::count(dragged.objects, place.target) > 0)
        return;
    if (_session->Edit("Move", [&](SceneSource& scene) { scene.Move(dragged.objects, place.parent, place.before); }))
    {
        _rows.SetOpen(place.parent, true);
        Rebuild();
        _session->Select(dragged.objects);
    }
}

} // namespace tenon::editor
