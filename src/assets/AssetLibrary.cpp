#include "AssetLibrary.h"

#include "AssetAccess.h"
#include "Ids.h"
#include "kinds/Loaders.h"

namespace tenon::detail
{
namespace
{

AssetUser DescribeUser(const Component* user)
{
    return {{}, user != nullptr ? fmt::format("'{}': {}", user->GetName(), user->GetTypeName()) : "a script"};
}

std::string NameAt(const AssetLocation& location)
{
    return location.part.empty() ? std::filesystem::path(location.file).stem().string() : location.part;
}

std::filesystem::path RealPathOf(const std::filesystem::path& file)
{
    std::error_code unreadable;
    return weakly_canonical(file, unreadable);
}

} // namespace

Asset* ResolveAsset(const AssetHandle& handle, AssetKind kind, const Component* user)
{
    if (handle.GetEntry() == nullptr || handle.GetMade() != nullptr)
        return handle.GetMade();
    WorldState& world = user != nullptr ? WorldState::Of(*user) : WorldState::Current();
    static std::mutex mutex;
    std::unique_lock lock(mutex, std::defer_lock);
    if (world.parallel.IsRunning())
        lock.lock();
    return AssetLibrary::Of(world).Get(kind, handle, [user] { return DescribeUser(user); });
}

AssetLibrary::AssetLibrary(WorldState& world) : _world(&world), _locator(world.rootFolder), _cache(world.rootFolder) {}

AssetLibrary::~AssetLibrary() = default;

AssetLibrary& AssetLibrary::Of(WorldState& world)
{
    if (!world.assetLibrary) [[unlikely]]
        world.assetLibrary = std::make_unique<AssetLibrary>(world);
    return static_cast<AssetLibrary&>(*world.assetLibrary);
}

AssetLibrary::Record& AssetLibrary::Find(AssetKind kind, const AssetHandle& handle)
{
    std::vector<Record*>& byNumber = _byNumber[static_cast<std::size_t>(kind)];
    const std::size_t number = handle.GetEntry()->number;
    if (number < byNumber.size() && byNumber[number] != nullptr) [[likely]]
        return *byNumber[number];

    AssetLocation location = _locator.Locate(kind, handle.GetPath());
    Record& record = _records[{kind, location.ToPath()}];
    record.kind = kind;
    record.location = std::move(location);
    byNumber.resize(std::max(byNumber.size(), number + 1));
    byNumber[number] = &record;
    return record;
}

void AssetLibrary::Load(Record& record)
{
    if (record.asset)
        return;
    const AssetLoader& loader = LoaderOf(record.kind);
    const std::string path = record.location.ToPath();
    record.problem = _locator.DescribeAbsence(record.kind, record.location);
    Record* const outer = std::exchange(_loading, &record);
    if (!record.location.isBuiltin)
        NoteSource(_locator.FullPathOf(record.location.file));
    try
    {
        if (record.problem.empty())
            record.asset = loader.load(*this, record.location);
    }
    catch (const AssetProblem& problem)
    {
        record.problem = problem.what();
    }
    catch (const std::exception& cause)
    {
        const bool isOutOfMemory = dynamic_cast<const std::bad_alloc*>(&cause) != nullptr;
        record.problem = fmt::format("the {} '{}' cannot be used: {}", NameOf(record.kind), path,
                                     isOutOfMemory ? "it does not fit in memory" : cause.what());
    }
    _loading = outer;
    if (!record.asset)
    {
        record.asset = loader.makePlaceholder();
        AssetAccess::MarkPlaceholder(*record.asset);
    }
    AssetAccess::Identify(*record.asset, NameAt(record.location),
                          DeriveId(HashText(path), static_cast<std::uint64_t>(record.kind)));
}

std::string AssetLibrary::TakeWarning(Record& record)
{
    if (record.problem.empty() || std::exchange(record.isReported, true) ||
        !_reportedProblems.insert(record.problem).second)
        return {};
    return record.kind == AssetKind::Other ? record.problem : record.problem + "; a placeholder is used";
}

Asset* AssetLibrary::Get(AssetKind kind, const AssetHandle& handle, FunctionRef<AssetUser()> user)
{
    if (handle.GetEntry() == nullptr || handle.GetMade() != nullptr)
        return handle.GetMade();
    Record& record = Find(kind, handle);
    if (record.asset && (record.isReported || record.problem.empty())) [[likely]]
        return record.asset.get();

    Load(record);
    if (const std::string warning = TakeWarning(record); !warning.empty())
    {
        const AssetUser named = record.user ? *record.user : user();
        Diagnostics diagnostics;
        diagnostics.Warn(named.place, fmt::format("{}: {}", named.description, warning));
        diagnostics.Flush();
    }
    return record.asset.get();
}

Asset& AssetLibrary::Require(AssetKind kind, const std::string& path)
{
    Record& record = Find(kind, AssetHandle(path));
    Load(record);
    for (const std::filesystem::path& source : record.sources)
        NoteSource(source);
    if (!record.problem.empty())
        throw AssetProblem(record.problem);
    return *record.asset;
}

AssetCheck AssetLibrary::GetCheck()
{
    return [this](AssetKind kind, const AssetHandle& handle, FunctionRef<AssetUser()> user)
    {
        Record& record = Find(kind, handle);
        if (!record.asset && !record.user && !record.location.isBuiltin)
        {
            record.user = user();
            record.problem = _locator.DescribeAbsence(kind, record.location);
        }
        return TakeWarning(record);
    };
}

AssetCheck AssetLibrary::GetThoroughCheck(const std::set<std::filesystem::path>& checkedApart)
{
    std::set<std::filesystem::path> skipped;
    std::ranges::transform(checkedApart, std::inserter(skipped, skipped.end()), RealPathOf);
    return [this, skipped](AssetKind kind, const AssetHandle& handle, FunctionRef<AssetUser()> user)
    {
        Record& record = Find(kind, handle);
        const bool isCheckedApart = record.location.part.empty() && KindOfFile(record.location.file) == kind &&
                                    skipped.contains(RealPathOf(_locator.FullPathOf(record.location.file)));
        if (kind != AssetKind::Other && !isCheckedApart)
        {
            Load(record);
            LoadDependencies(*record.asset);
        }
        return GetCheck()(kind, handle, user);
    };
}

void AssetLibrary::NoteSource(const std::filesystem::path& file)
{
    if (_loading != nullptr)
        _loading->sources.insert(file.lexically_normal());
}

void AssetLibrary::Report(Diagnostics& diagnostics)
{
    _hasReportedErrors |= diagnostics.HasErrors();
    diagnostics.Flush();
}

ObjectId AssetLibrary::NextId()
{
    constexpr std::uint64_t Seed = HashText("assets made at run time");
    return DeriveId(Seed, _madeCount++);
}

} // namespace tenon::detail
