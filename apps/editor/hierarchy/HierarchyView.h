#pragma once

#include "HierarchyRows.h"
#include "session/Commands.h"

#include <QAbstractScrollArea>

namespace tenon::editor
{

/// The tree of objects. It knows them by id and paints only the rows in view, so that it costs the same in a scene of
/// any size, and a rename or a drag goes on while a game adds objects.
class HierarchyView : public QAbstractScrollArea
{
public:
    explicit HierarchyView(Session& session);

    void SetSearch(const QString& search);
    void BeginRename();
    /// In the viewport; empty if it is not listed.
    QRect RectOf(ObjectId object) const;

    /// With None, the click was on no object.
    Signal<ObjectId, QPoint> menuWanted;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drop
    {
        DropPlace place;
        /// A row's frame, or a line between two.
        QRect mark;
    };

    const Outline& GetOutline() const { return _session->GetScene().GetOutline(); }
    int GetRowHeight() const { return fontMetrics().height() + 7; }
    int RowAt(const QPoint& point) const;
    ObjectId ObjectAt(const QPoint& point) const { return GetOutline().IdOf(_rows.ObjectAt(RowAt(point))); }
    QRect RectOfRow(int row) const;
    /// Where its arrow begins.
    int IndentOf(std::uint32_t object) const;
    bool CanOpen(std::uint32_t object) const
    {
        return _rows.search.isEmpty() && !GetOutline().ChildrenOf(object).empty();
    }

    void PaintRow(QPainter& painter, int row);
    void Rebuild();
    void Reveal();
    void SetOpen(ObjectId object, bool isOpen, bool withDescendants);
    void Click(ObjectId object, Qt::KeyboardModifiers modifiers);
    void EndRename(bool keeps);
    Drop FindDrop(const QPoint& point) const;

    Session* _session;
    HierarchyRows _rows;
    QLineEdit* _nameBox;
    ObjectId _renamed = ObjectId::None;
    ObjectId _hovered = ObjectId::None;
    /// Where a range that Shift selects begins.
    ObjectId _anchor = ObjectId::None;
    /// The selection changes on release, so that an object can be dragged to a field of the one that is shown.
    std::optional<std::pair<ObjectId, QPoint>> _press;
    /// A game lists a new object a little after it was selected.
    bool _wantsToReveal = false;
    QRect _dropMark;
};

} // namespace tenon::editor
