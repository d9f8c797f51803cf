#pragma once

#include "Messages.h"
#include "WorldState.h"

namespace tenon::host
{

/// Finds a world's objects by id in constant time. It lists them when it is first asked, and again only if it misses
/// one after objects may have been made.
class ObjectIndex
{
public:
    explicit ObjectIndex(detail::WorldState& world) : _world(&world) {}

    detail::WorldState& GetWorld() const { return *_world; }
    void NoteNewObjects() { _isComplete = false; }

    /// These give null, or leave out, what is not there.
    GameObject* Find(ObjectId id);
    std::vector<GameObject*> Find(std::span<const ObjectId> ids);
    Component* Find(const protocol::ComponentKey& key);
    /// Less those that are below another of them.
    std::vector<GameObject*> FindTopmost(std::span<const ObjectId> ids);

    /// `id`, `id/Type` or `id/id`. Null, with the reason in `problem`, if it leads nowhere.
    Object* Resolve(std::string_view reference, std::string& problem);

private:
    detail::WorldState* _world;
    std::unordered_map<ObjectId, Ref<GameObject>> _objects;
    bool _isComplete = false;
};

} // namespace tenon::host
