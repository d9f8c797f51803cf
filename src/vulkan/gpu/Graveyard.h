#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tenon::gpu
{

/// Keeps resources that are no longer wanted until the GPU has finished every frame that may use them.
class Graveyard
{
public:
    template <class Resource>
    void Bury(Resource resource)
    {
        _graves.push_back({_submittedCount + 1, std::make_shared<Resource>(std::move(resource))});
    }

    /// Returns the frame's number.
    std::uint64_t NoteSubmitted() { return ++_submittedCount; }

    void NoteFinished(std::uint64_t frame)
    {
        std::erase_if(_graves, [frame](const Grave& grave) { return grave.lastFrame <= frame; });
    }

private:
    struct Grave
    {
        std::uint64_t lastFrame = 0;
        std::shared_ptr<void> resource;
    };

    std::uint64_t _submittedCount = 0;
    std::vector<Grave> _graves;
};

} // namespace tenon::gpu
