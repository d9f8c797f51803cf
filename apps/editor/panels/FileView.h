#pragma once

#include "common/Dragged.h"

#include <QAbstractItemView>
#include <QDrag>
#include <QDropEvent>

namespace tenon::editor
{

/// Makes a list or tree of the project's files the source and target of the editor's drags. Each item has its path
/// under Qt::UserRole.
template <class View>
class FileView : public View
{
public:
    /// With the path of the item that it was dropped on, or nothing for the space beside them.
    std::function<void(const Dragged&, std::optional<std::filesystem::path>)> dropped;

    static std::filesystem::path PathOf(const QModelIndex& index)
    {
        return index.data(Qt::UserRole).toByteArray().toStdString();
    }

    std::vector<std::filesystem::path> GetSelectedPaths() const
    {
        std::vector<std::filesystem::path> paths;
        for (const QModelIndex& index : this->selectedIndexes())
            paths.push_back(PathOf(index));
        return paths;
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override
    {
        auto* drag = new QDrag(this);
        drag->setMimeData(Dragged{{}, GetSelectedPaths()}.ToMimeData().release());
        drag->setPixmap(this->currentIndex().data(Qt::DecorationRole).template value<QIcon>().pixmap(40));
        drag->exec(Qt::CopyAction);
    }

    void dragEnterEvent(QDragEnterEvent* event) override { dragMoveEvent(event); }

    void dragMoveEvent(QDragMoveEvent* event) override
    {
        const Dragged dragged = Dragged::From(*event->mimeData());
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(!dragged.objects.empty() || !dragged.files.empty() || !dragged.outsideFiles.empty());
    }

    void dropEvent(QDropEvent* event) override
    {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        const QModelIndex index = this->indexAt(event->position().toPoint());
        dropped(Dragged::From(*event->mimeData()), index.isValid() ? std::optional(PathOf(index)) : std::nullopt);
    }
};

} // namespace tenon::editor
