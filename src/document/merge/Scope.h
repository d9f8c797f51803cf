#pragma once

#include "FileFacts.h"
#include "Pairing.h"

namespace tenon::merge
{

/// What kind of element is being looked at, and what is known of its attributes.
struct Scope
{
    enum class Level : std::uint8_t
    {
        Object,
        /// Or the root of a file.
        Component,
        /// A list, or anything in one.
        Inner
    };

    const FileFacts* file = nullptr;
    Level level = Level::Object;
    /// The component's.
    std::string_view type{};
    /// Null in a script.
    const ElementFacts* facts = nullptr;
    /// Whether what it leaves out comes from a prefab.
    bool isOverride = false;
    /// Whether what it leaves out counts as the default.
    bool hasDefaults = true;
    bool isRoot = false;

    static Scope OfObject(const FileFacts& file, pugi::xml_node object);
    static Scope OfRoot(const FileFacts& file, pugi::xml_node root);
    Scope Inside(pugi::xml_node child) const;

    /// Null if nothing is known of it.
    const FieldFacts* Find(std::string_view field) const;
    /// The text that an absent attribute stands for; null if that is not known.
    const char* DefaultOf(std::string_view field) const;
    /// Whether leaving this child out is the same as writing it with nothing in it.
    bool IsEmptyWhenAbsent(pugi::xml_node child) const;

    /// The components, lists or items of an element in this scope.
    std::vector<Entry> ListMembers(pugi::xml_node element) const;
};

/// What must stay the same for two versions of a member to be compared field by field: the type, what it does to a
/// prefab's component, and any text in it.
std::string FormOf(pugi::xml_node member);

/// "onClick" for onClick.target, onClick.script and onClick.method; else nothing.
std::string_view EventOf(std::string_view field);

/// Whether it has on-prefab="remove".
bool RemovesFromPrefab(pugi::xml_node element);

} // namespace tenon::merge
