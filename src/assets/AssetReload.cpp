#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "kinds/Loaders.h"
#include "kinds/TextureRevision.h"

namespace tenon::detail
{
namespace
{

namespace fs = std::filesystem;

/// A folder's path ends in a separator.
bool IsOrHolds(const fs::path& changed, const fs::path& file)
{
    return changed == file ||
           (!changed.has_filename() && (changed == "./" || file.native().starts_with(changed.native())));
}

} // namespace

std::vector<std::string> AssetLibrary::Reload(std::span<const fs::path> changed)
{
    // It remembers which files have which stems.
    _locator = AssetLocator(_world->rootFolder);
    std::vector<Record*> stale;
    for (auto& [key, record] : _records)
    {
        if (AssetLocation found =
                record.problem.empty() ? record.location : _locator.Locate(record.kind, record.location.ToPath());
            found.file != record.location.file)
        {
            record.location = std::move(found);
            stale.push_back(&record);
        }
        for (const fs::path& source : record.sources)
        {
            // A model that failed has not said which files beside it it wants.
            const bool wantsNeighbours = record.kind == AssetKind::Model && !record.problem.empty();
            const auto touches = [&](const fs::path& path)
            { return IsOrHolds(path, source) || (wantsNeighbours && path.parent_path() == source.parent_path()); };
            if ((stale.empty() || stale.back() != &record) && std::ranges::any_of(changed, touches))
                stale.push_back(&record);
        }
    }
    // The others may be cut from them.
    std::ranges::stable_partition(stale, [](const Record* record) { return record->kind == AssetKind::Model; });

    // What was mended and is broken again is news.
    _reportedProblems.clear();
    std::vector<std::string> files;
    for (Record* record : stale)
        if (Reload(*record) && record->location.part.empty())
            files.push_back(record->location.file);
    if (stale.empty())
        return files;

    ++textureRevision;
    for (const std::unique_ptr<WorldSystem>& system : _world->systems)
        system->OnAssetsReloaded(*_world);
    if (_world->physics)
        _world->physics->OnAssetsReloaded();
    return files;
}

bool AssetLibrary::Reload(Record& record)
{
    Record fresh;
    fresh.kind = record.kind;
    fresh.location = record.location;
    Load(fresh);
    record.sources.merge(fresh.sources);
    if (fresh.problem.empty())
    {
        LoaderOf(record.kind).takeContents(*record.asset, *fresh.asset);
        AssetAccess::MarkPlaceholder(*record.asset, false);
        record.problem.clear();
        return true;
    }
    // A part that has left its model has most likely lost its users too.
    const bool isPartOfModel = KindOfFile(record.location.file) == AssetKind::Model && !record.location.part.empty();
    if (!isPartOfModel && fresh.problem != record.problem)
        Log::Warn("{}; it stays as it was", fresh.problem);
    return false;
}

} // namespace tenon::detail
