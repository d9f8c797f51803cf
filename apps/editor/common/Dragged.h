#pragma once

#include <tenon/core/ObjectId.h>

#include <QMimeData>

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace tenon::editor
{

/// What a drag holds.
struct Dragged
{
    std::vector<ObjectId> objects{};
    /// From the project's folder.
    std::vector<std::filesystem::path> files{};
    /// From the desktop; absolute.
    std::vector<std::filesystem::path> outsideFiles{};

    static Dragged From(const QMimeData& data);
    std::unique_ptr<QMimeData> ToMimeData() const;
};

} // namespace tenon::editor
