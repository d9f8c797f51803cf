#pragma once

#include "Messages.h"
#include "Outline.h"
#include "TypeCatalog.h"

#include <set>

namespace tenon::editor
{

using protocol::ComponentKey;

enum class PrefabRole : std::uint8_t
{
    None,
    Instance,
    /// It comes from the prefab of an instance above it.
    Inner
};

/// What a row of the hierarchy shows. The texts last until the scene next changes.
struct ObjectSummary
{
    std::string_view name;
    bool isActive = true;
    /// Of its first component after the Transform.
    std::string_view type;
    PrefabRole role = PrefabRole::None;
};

struct ComponentState
{
    ComponentKey key;
    /// What its files say, one over another, with references as ids. A field that is absent has its default.
    Element element;
    /// On a prefab's object: the leaves that the scene overrides, or that the scene added the whole component.
    std::set<std::string, std::less<>> overridden{};
    bool isAdded = false;
};

struct ObjectState
{
    ObjectId id = ObjectId::None;
    /// Has each of ObjectDefaults.
    Element attributes;
    /// The Transform is first.
    std::vector<ComponentState> components{};
    /// If it comes from a prefab: that file, the root of the instance, and the attributes that the scene overrides.
    std::string prefab{};
    ObjectId instance = ObjectId::None;
    std::set<std::string, std::less<>> overridden{};

    const ComponentState* Find(std::string_view type, int ordinal = 0) const;
};

/// The attributes of an object that can be edited, as they are when a file leaves them out.
const Element& ObjectDefaults();
/// None if it is empty, or a name that fits nothing.
ObjectId TargetOf(std::string_view reference);
/// Numbers each among those of its type, and puts a Transform first.
void AssignKeys(ObjectState& state);

/// What the panels show and change: the document, or a game that is playing. An edit that is refused throws an Error.
class SceneSource
{
public:
    using Objects = std::span<const ObjectId>;

    virtual ~SceneSource() = default;

    virtual const TypeCatalog& GetTypes() const = 0;
    virtual const Outline& GetOutline() = 0;
    virtual ObjectSummary Summarize(std::uint32_t object) = 0;
    /// Nothing if it is gone, or in a game that has not described it.
    virtual std::optional<ObjectState> Describe(ObjectId object) = 0;

    virtual void SetAttribute(ObjectId object, const std::string& name, const std::string& value) = 0;
    /// Sets the attributes and lists that `fields` has.
    virtual void SetFields(const ComponentKey& component, Element fields) = 0;
    virtual void AddComponent(ObjectId object, Element component) = 0;
    virtual void RemoveComponent(const ComponentKey& component) = 0;

    /// The roots of a <Scene> with new ids go under `parent`, before its child `before` or else last.
    virtual void Add(Element scene, ObjectId parent, ObjectId before) = 0;
    /// These take descendants along.
    virtual void Remove(Objects objects) = 0;
    /// They keep their places in the world.
    virtual void Move(Objects objects, ObjectId parent, ObjectId before) = 0;
    /// A game answers these two later.
    virtual void Copy(Objects objects, std::function<void(std::string scene)> receive) = 0;
    virtual void Duplicate(Objects objects, std::function<void(std::vector<ObjectId> copies)> receive) = 0;
};

} // namespace tenon::editor
