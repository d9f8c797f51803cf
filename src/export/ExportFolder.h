#pragma once

#include "System.h"

#include <filesystem>
#include <optional>

namespace tenon
{

/// The folder that a game is exported to, locked while this lives. The new game is written to a draft inside it, and
/// nothing else changes before Commit.
class ExportFolder
{
public:
    /// Throws an Error unless the folder is new, empty or an earlier export.
    explicit ExportFolder(const std::filesystem::path& folder);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;
    ~ExportFolder();

    std::filesystem::path GetDraft() const { return _scratch / "new"; }

    /// Puts the draft in the earlier export's place. Files that someone added to that one stay.
    void Commit();

private:
    void KeepAddedFiles() const;
    void Swap() const;

    std::filesystem::path _folder;
    std::filesystem::path _scratch;
    bool _isNew;
    std::optional<FolderLock> _lock;
};

} // namespace tenon
