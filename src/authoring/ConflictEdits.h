#pragma once

#include "Workspace.h"
#include "merge/Sides.h"

namespace tenon::editor
{

/// What a merge left undecided, in words.
struct Conflict
{
    std::string subject;
    /// What each branch did, and for the base the value that both replaced, if there is one to show.
    merge::Three<std::string> deeds;
    ObjectId object = ObjectId::None;

    bool operator==(const Conflict&) const = default;
};

/// `file` is the open scene, or an asset. One that cannot be read has none.
std::vector<Conflict> ListConflicts(Workspace& workspace, const std::filesystem::path& file);

/// `chosen` are indices into that list. With no `winner`, the conflicts go and the values stay. Only inside Do.
void ResolveConflicts(Workspace& workspace, const std::filesystem::path& file, std::span<const std::size_t> chosen,
                      std::optional<merge::Side> winner);

} // namespace tenon::editor
