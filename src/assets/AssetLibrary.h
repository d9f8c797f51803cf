#pragma once

#include "AssetCheck.h"
#include "AssetLocator.h"
#include "ImportCache.h"
#include "TextureData.h"
#include "WorldState.h"

#include <tenon/assets/Asset.h>
#include <tenon/core/Error.h>

#include <set>

namespace tenon::detail
{

/// A whole sentence about a bad asset. Any other exception from a loader is taken as the cause alone.
struct AssetProblem : Error
{
    using Error::Error;
};

/// The assets that one World has loaded. Each is loaded when first used, and each problem is reported once.
class AssetLibrary final : public WorldSystem
{
public:
    explicit AssetLibrary(WorldState& world);
    ~AssetLibrary() override;

    static AssetLibrary& Of(WorldState& world);

    /// Null for an empty handle. If this is the first that is heard of a problem, the warning names `user`.
    Asset* Get(AssetKind kind, const AssetHandle& handle, FunctionRef<AssetUser()> user);
    /// For an asset that is cut from another: throws that one's AssetProblem in place of a placeholder.
    Asset& Require(AssetKind kind, const std::string& path);

    /// Notes where an asset is named, and reports it if it is missing. No file is opened.
    AssetCheck GetCheck();
    /// Also loads it and all that it needs, unless its file is one of those that are `checkedApart`.
    AssetCheck GetThoroughCheck(const std::set<std::filesystem::path>& checkedApart = {});

    /// Between frames: loads again each asset that was made from one of these files, or from one under such a folder.
    /// An asset whose new file is bad stays as it was, with a warning. Returns the files that were loaded.
    std::vector<std::string> Reload(std::span<const std::filesystem::path> changed);
    /// For a loader: the asset in hand is made from this file too.
    void NoteSource(const std::filesystem::path& file);

    /// Logs them, and remembers if one was an error.
    void Report(Diagnostics& diagnostics);
    bool HasReportedErrors() const { return _hasReportedErrors; }

    /// For an asset made at run time. The sequence is repeatable, and apart from that of objects.
    ObjectId NextId();

    WorldState& GetWorld() const { return *_world; }
    const AssetLocator& GetLocator() const { return _locator; }
    const ImportCache& GetCache() const { return _cache; }
    /// By the hash of their encoded bytes, so that a picture is in memory once however many files hold it.
    std::map<std::string, std::weak_ptr<const TextureData>>& GetDecodedPictures() { return _pictures; }

private:
    struct Record
    {
        AssetKind kind = AssetKind::Other;
        AssetLocation location;
        /// The first that a file showed.
        std::optional<AssetUser> user;
        std::shared_ptr<Asset> asset;
        /// Why it is a placeholder.
        std::string problem;
        bool isReported = false;
        /// Each begins with the world's folder.
        std::set<std::filesystem::path> sources;
    };

    Record& Find(AssetKind kind, const AssetHandle& handle);
    void Load(Record& record);
    bool Reload(Record& record);
    /// The warning for its problem; empty if it has none, or if the same has been said before.
    std::string TakeWarning(Record& record);

    WorldState* _world;
    AssetLocator _locator;
    ImportCache _cache;
    std::map<std::pair<AssetKind, std::string>, Record> _records;
    /// For each kind, by the number of a path. Several spellings may lead to one record.
    std::array<std::vector<Record*>, AssetKindNames.size()> _byNumber;
    /// The one whose loader is running.
    Record* _loading = nullptr;
    std::set<std::string> _reportedProblems;
    std::map<std::string, std::weak_ptr<const TextureData>> _pictures;
    std::uint64_t _madeCount = 0;
    bool _hasReportedErrors = false;
};

} // namespace tenon::detail
