#pragma once

#include "SceneSource.h"

#include <QString>

#include <unordered_set>

namespace tenon::editor
{

/// Which objects the Hierarchy lists, from the top down: the open part of the tree, or what a search finds.
class HierarchyRows
{
public:
    /// After the scene's outline, the search or what is open has changed.
    void Rebuild(SceneSource& scene);

    int GetCount() const { return static_cast<int>(_objects.size()); }
    /// As the outline numbers them. NoObject beyond the ends.
    std::uint32_t ObjectAt(int row) const
    {
        return row >= 0 && row < GetCount() ? _objects[static_cast<std::size_t>(row)] : NoObject;
    }
    /// -1 if it is not listed.
    int RowOf(std::uint32_t object) const { return object < _rows.size() ? _rows[object] : -1; }

    bool IsOpen(ObjectId object) const { return _open.contains(object); }
    /// Returns whether that changed it.
    bool SetOpen(ObjectId object, bool isOpen)
    {
        return isOpen ? _open.insert(object).second : _open.erase(object) > 0;
    }

    /// Words of the name; or after `t:`, of the first component's type.
    QString search;

private:
    std::vector<std::uint32_t> _objects;
    std::vector<int> _rows;
    std::unordered_set<ObjectId> _open;
};

} // namespace tenon::editor
