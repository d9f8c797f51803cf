#pragma once

#include "prefabs/PrefabFiles.h"

namespace tenon::detail
{

/// Makes room in a scene's XML for what has changed in its prefab instances. It hands out an element for every object
/// and component that might have, and in the end takes back those that say nothing.
class InstanceEditor
{
public:
    /// The expansion's document stores every id.
    explicit InstanceEditor(const Expansion& expansion);

    /// Whether it comes from a prefab, as an instance's root does too.
    bool IsInherited(std::uint32_t object) const { return object != NoObject && At(object).instance != NoObject; }
    bool IsInner(std::uint32_t object) const { return IsInherited(object) && At(object).instance != object; }

    /// The object's own element; for an inner one, its override.
    pugi::xml_node ElementOf(std::uint32_t object);
    /// The document's layer of one of an inherited object's components.
    pugi::xml_node LayerOf(std::uint32_t object, const Expansion::Layers& component);
    /// For an inherited object. A Transform is no change.
    pugi::xml_node AddComponent(std::uint32_t object, const char* elementName);
    void RemoveComponent(std::uint32_t object, const Expansion::Layers& component);
    /// Call after everything else but Finish.
    void RemoveObjects(const std::vector<bool>& isKept);

    struct Sibling
    {
        /// NoObject for a new one.
        std::uint32_t object;
        pugi::xml_node element;
    };

    /// Gives a `siblingIndex` to those that would load out of this order. The elements must be where they will stay.
    void KeepOrder(const std::vector<std::vector<Sibling>>& families) const;

    void Finish();

private:
    const Expansion::Object& At(std::uint32_t object) const { return _expansion->objects[object]; }
    pugi::xml_node OverrideOf(std::uint32_t object);

    const Expansion* _expansion;
    pugi::xml_node _root;
    std::vector<pugi::xml_node> _overrides;
    /// For each instance, the element after which its next override goes.
    std::unordered_map<std::uint32_t, pugi::xml_node> _latest;
    std::vector<pugi::xml_node> _objectsOnTrial;
    std::vector<pugi::xml_node> _componentsOnTrial;
};

} // namespace tenon::detail
