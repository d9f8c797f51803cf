#include "HierarchyRows.h"

#include "common/Picker.h"
#include "common/Widgets.h"

namespace tenon::editor
{

void HierarchyRows::Rebuild(SceneSource& scene)
{
    const Outline& outline = scene.GetOutline();
    const std::span<const std::uint32_t> all = outline.TreeOf(NoObject);
    const bool isByType = search.startsWith("t:");
    const auto isFound = [&](const ObjectSummary& summary)
    { return isByType ? Matches(ToQt(summary.type), search.mid(2)) : Matches(ToQt(summary.name), search); };
    _objects.clear();
    _rows.assign(all.size(), -1);
    for (std::size_t next = 0; next < all.size();)
    {
        const std::uint32_t object = all[next];
        next += search.isEmpty() && !IsOpen(outline.IdOf(object)) ? outline.TreeOf(object).size() : 1;
        if (!search.isEmpty() && !isFound(scene.Summarize(object)))
            continue;
        _rows[object] = GetCount();
        _objects.push_back(object);
    }
}

} // namespace tenon::editor
