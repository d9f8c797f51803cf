#include <tenon/core/Error.h>
#include <tenon/reflect/AssetRef.h>

#include <fmt/core.h>

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace tenon::detail
{
namespace
{

class PathTable
{
public:
    /// Never destroyed, because a script's static AssetRef may outlast any other static.
    static PathTable& GetInstance()
    {
        static PathTable& table = *new PathTable;
        return table;
    }

    const AssetEntry& Intern(std::string_view path)
    {
        const std::scoped_lock lock(_mutex);
        if (const auto found = _byPath.find(path); found != _byPath.end())
            return *found->second;
        const AssetEntry& entry = _entries.emplace_back(AssetEntry{std::string(path), _entries.size()});
        _byPath.emplace(entry.path, &entry);
        return entry;
    }

private:
    std::mutex _mutex;
    std::deque<AssetEntry> _entries;
    std::unordered_map<std::string_view, const AssetEntry*> _byPath;
};

/// Owned by its handles together.
struct CountedEntry : AssetEntry
{
    explicit CountedEntry(std::shared_ptr<Asset> asset) : AssetEntry{{}, 0, asset.get()}, owner(std::move(asset)) {}

    std::shared_ptr<Asset> owner;
    mutable std::atomic<std::size_t> handles = 1;
};

} // namespace

AssetHandle::AssetHandle(std::string_view path)
    : _entry(path.empty() ? nullptr : &PathTable::GetInstance().Intern(path))
{
}

AssetHandle::AssetHandle(std::shared_ptr<Asset> made) : _entry(made ? new CountedEntry(std::move(made)) : nullptr) {}

const std::string& AssetHandle::GetPath() const
{
    static const std::string none;
    return _entry != nullptr ? _entry->path : none;
}

void AssetHandle::Retain() const
{
    static_cast<const CountedEntry*>(_entry)->handles.fetch_add(1, std::memory_order_relaxed);
}

void AssetHandle::Release() const
{
    const auto* counted = static_cast<const CountedEntry*>(_entry);
    if (counted->handles.fetch_sub(1, std::memory_order_acq_rel) == 1)
        delete counted;
}

void ThrowEmptyAssetRef(AssetKind kind)
{
    throw Error(fmt::format("this AssetRef names no {}; test it with `if (ref)` before use", NameOf(kind)));
}

} // namespace tenon::detail
