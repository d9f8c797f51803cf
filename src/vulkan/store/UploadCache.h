#pragma once

#include "gpu/Graveyard.h"

#include <unordered_map>

namespace tenon::gpu
{

/// Keeps what was made from some shared data for as long as anyone holds that data.
template <class Data, class Upload>
class UploadCache
{
public:
    /// Calls `make(*data)` if the data is new.
    template <class Make>
    Upload& Get(const std::shared_ptr<const Data>& data, const Make& make)
    {
        auto found = _entries.find(data.get());
        if (found == _entries.end())
            found = _entries.emplace(data.get(), Entry{data, make(*data)}).first;
        return found->second.upload;
    }

    /// Call it before each frame, whose data may lie where dead data did.
    void DropExpired(Graveyard& graveyard)
    {
        for (auto entry = _entries.begin(); entry != _entries.end();)
        {
            if (entry->second.data.expired())
                graveyard.Bury(_entries.extract(entry++));
            else
                ++entry;
        }
    }

private:
    struct Entry
    {
        std::weak_ptr<const Data> data;
        Upload upload;
    };

    std::unordered_map<const Data*, Entry> _entries;
};

} // namespace tenon::gpu
