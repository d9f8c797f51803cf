#pragma once

#include <tenon/scene/Registration.h>

namespace tenon
{

class Animator;
class Camera;
class Collider;
class Light;
class MeshRenderer;
class ParticleSystem;
class Scene;
class Terrain;

inline constexpr int LayerCount = 32;

namespace detail
{

struct ObjectData
{
    std::string name;
    ObjectId id = ObjectId::None;
    /// Sorts a scene's roots.
    std::uint64_t rootOrder = 0;
    std::uint16_t tag = 0;
    std::uint16_t scene = 0;
    bool activeSelf = true;
    bool activeInHierarchy = false;
};

inline ObjectData& DataOf(Node node);

} // namespace detail

/// An empty container: all that it does comes from its components. It always has a Transform.
/// What is refused is logged, and gives null or false.
class GameObject final : public Object
{
public:
    /// A new root in the active scene.
    static GameObject* Create(std::string_view name = "GameObject");

    /// These see active objects only, and look at every one: keep a Ref rather than call them each frame.
    /// Of several matches, the first in the hierarchy wins. A name may be a path, such as "Knight/Arm".
    static GameObject* Find(std::string_view name);
    static GameObject* FindWithTag(std::string_view tag);
    static std::vector<GameObject*> FindAllWithTag(std::string_view tag);

    ObjectId GetId() const { return _data.id; }
    const std::string& GetName() const { return _data.name; }
    void SetName(std::string_view name);
    /// False from the moment that it is destroyed.
    bool IsValid() const { return (GetNode().GetRecord().generation & 1U) != 0; }
    Scene* GetScene() const;

    /// Sets the object's own flag. It is active in the hierarchy only if all its ancestors are too.
    void SetActive(bool active);
    bool IsActiveSelf() const { return _data.activeSelf; }
    bool IsActiveInHierarchy() const { return _data.activeInHierarchy; }

    /// "Untagged" unless set.
    const std::string& GetTag() const;
    void SetTag(std::string_view tag);
    bool CompareTag(std::string_view tag) const { return GetTag() == tag; }

    /// From 0 to 31; see Layers.
    int GetLayerIndex() const { return GetNode().GetDrawFlags().layer; }
    void SetLayerIndex(int layer);
    /// Marks an object that is not meant to move.
    bool IsStatic() const { return GetNode().GetDrawFlags().isStatic; }
    void SetStatic(bool isStatic);
    /// Whether it is left undrawn while outside the camera's view.
    bool GetCheckFrustum() const { return !GetNode().GetDrawFlags().ignoresFrustum; }
    void SetCheckFrustum(bool check);

    /// Adds what T requires too. If the object is active, Awake and OnEnable have run on return, and Start has not.
    /// A second built-in of one kind is refused.
    template <class T>
    T* AddComponent()
    {
        return static_cast<T*>(detail::AddComponent(*this, detail::TypeOf<T>()));
    }

    Component* AddComponent(std::string_view typeName);

    template <class T>
    T* GetOrAddComponent()
    {
        T* existing = GetComponent<T>();
        return existing != nullptr ? existing : AddComponent<T>();
    }

    /// Destroys one of its components. The Transform, and one that another requires, are refused.
    bool RemoveComponent(Component* component);

    template <class T>
    bool RemoveComponent()
    {
        return RemoveComponent(GetComponent<T>());
    }

    /// The first added that is a T or derives from it; T may also be an interface that scripts implement.
    template <class T>
    T* GetComponent() const
    {
        return detail::FindComponent<T>(GetNode());
    }

    template <class T>
    std::vector<T*> GetComponents() const
    {
        std::vector<T*> found;
        detail::CollectComponents(GetNode(), found);
        return found;
    }

    /// This object first, then its descendants, depth first.
    template <class T>
    T* GetComponentInChildren(bool includeInactive = false) const
    {
        return detail::SearchFirst<T>(GetNode(), &detail::NextDescendant, includeInactive);
    }

    template <class T>
    std::vector<T*> GetComponentsInChildren(bool includeInactive = false) const
    {
        return detail::SearchAll<T>(GetNode(), &detail::NextDescendant, includeInactive);
    }

    /// This object first, then its ancestors, nearest first.
    template <class T>
    T* GetComponentInParent(bool includeInactive = false) const
    {
        return detail::SearchFirst<T>(GetNode(), &detail::NextAncestor, includeInactive);
    }

    template <class T>
    std::vector<T*> GetComponentsInParent(bool includeInactive = false) const
    {
        return detail::SearchAll<T>(GetNode(), &detail::NextAncestor, includeInactive);
    }

    /// In constant time. Null if the slot is empty, and for Script, which has none.
    Component* GetFixedComponent(ComponentType kind) const
    {
        if (kind == ComponentType::Transform)
            return GetTransform();
        const detail::Slot slot = kind < ComponentType::Script ? GetNode().GetFixedSlot(kind) : 0;
        return slot != 0 ? detail::ComponentAt(slot) : nullptr;
    }

    Transform* GetTransform() const { return GetNode().GetTransform(); }
    MeshRenderer* GetMeshRenderer() const { return GetFixed<MeshRenderer>(ComponentType::MeshRenderer); }
    Camera* GetCamera() const { return GetFixed<Camera>(ComponentType::Camera); }
    Light* GetLight() const { return GetFixed<Light>(ComponentType::Light); }
    Collider* GetCollider() const { return GetFixed<Collider>(ComponentType::Collider); }
    Animator* GetAnimator() const { return GetFixed<Animator>(ComponentType::Animator); }
    Terrain* GetTerrain() const { return GetFixed<Terrain>(ComponentType::Terrain); }
    ParticleSystem* GetParticleSystem() const { return GetFixed<ParticleSystem>(ComponentType::ParticleSystem); }

private:
    friend class detail::ObjectStore;
    friend detail::ObjectData& detail::DataOf(detail::Node node);

    GameObject(std::string_view name, ObjectId id) : _data{std::string(name), id} {}
    ~GameObject() override = default;

    ObjectId ReadObjectId() const override;
    const std::string& ReadObjectName() const override;
    detail::Node GetNode() const { return detail::Node::Of(this); }

    /// T may be incomplete here. A built-in has Component as its first base, so the address is the same.
    template <class T>
    T* GetFixed(ComponentType kind) const
    {
        return reinterpret_cast<T*>(GetFixedComponent(kind));
    }

    detail::ObjectData _data;
};

inline detail::ObjectData& detail::DataOf(Node node)
{
    return node.GetObject()->_data;
}

template <class T>
T* Component::GetComponent() const
{
    return detail::FindComponent<T>(detail::Node::Of(GetTransform()));
}

template <class T>
std::vector<T*> Component::GetComponents() const
{
    return GetGameObject()->GetComponents<T>();
}

template <class T>
T* Component::GetComponentInChildren(bool includeInactive) const
{
    return GetGameObject()->GetComponentInChildren<T>(includeInactive);
}

template <class T>
std::vector<T*> Component::GetComponentsInChildren(bool includeInactive) const
{
    return GetGameObject()->GetComponentsInChildren<T>(includeInactive);
}

template <class T>
T* Component::GetComponentInParent(bool includeInactive) const
{
    return GetGameObject()->GetComponentInParent<T>(includeInactive);
}

template <class T>
std::vector<T*> Component::GetComponentsInParent(bool includeInactive) const
{
    return GetGameObject()->GetComponentsInParent<T>(includeInactive);
}

} // namespace tenon
