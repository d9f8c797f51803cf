#pragma once

#include "Session.h"
#include "common/Dragged.h"
#include "files/AssetFiles.h"

// What several menus and panels can do.

namespace tenon::editor
{

void CopySelection(Session& session);
/// Beside the selection, or else as roots.
void Paste(Session& session);
void DuplicateSelection(Session& session);
void DeleteSelection(Session& session);
void ToggleSelectionActive(Session& session);
/// Puts the selection under a new, empty object.
void GroupSelection(Session& session);
/// Gives it the place and rotation of the Scene view's camera.
void AlignSelectionWithView(Session& session);
void SelectAll(Session& session);

/// New roots stand where the Scene view looks, and children on their parent.
void FillCreateMenu(QMenu& menu, Session& session, ObjectId parent);
/// For the instance that `object` belongs to.
void FillPrefabMenu(QMenu& menu, Session& session, ObjectId object,
                    const std::function<void(std::filesystem::path)>& open);

struct DropPlace
{
    /// What a material or script is given to.
    ObjectId target = ObjectId::None;
    /// Where a model or prefab goes.
    ObjectId parent = ObjectId::None;
    ObjectId before = ObjectId::None;
    Vec3 position{};
};

/// Files from the desktop are first copied into the project.
void DropFiles(Session& session, const Dragged& dragged, const DropPlace& place);

/// Each asks for a name, and returns the new file; empty if there is none.
std::filesystem::path CreateFile(Session& session, QWidget* parent, FileKind kind, std::filesystem::path folder);

} // namespace tenon::editor
