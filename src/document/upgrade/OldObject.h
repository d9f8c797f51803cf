#pragma once

#include "XmlFile.h"

#include <initializer_list>
#include <span>
#include <string_view>

namespace tenon::upgrade
{

/// An object of an unversioned file, on its way to version 1.
struct OldObject
{
    pugi::xml_node element;
    /// Its name if it is the first to have it, else empty: the dialect gives some names a meaning.
    std::string_view role;
    const XmlFile* file = nullptr;
    Diagnostics* diagnostics = nullptr;

    void Warn(pugi::xml_node at, std::string_view message) const;
    void Refuse(pugi::xml_node at, std::string_view message) const;
    /// Turns an element into a comment, with a warning.
    void SetAside(pugi::xml_node ignored, std::string_view reason) const;

    /// Replaces the number in an attribute by its entry in `names`, where a gap is a null. A number that has no entry
    /// is refused; any other text is left for the reader of version 1 to judge.
    void NameNumber(pugi::xml_node owner, const char* attribute, std::span<const char* const> names) const;
};

struct Field
{
    const char* name;
    const char* value;
};

/// Appends those that the element does not have yet.
void AddFields(pugi::xml_node element, std::initializer_list<Field> fields);
void RemoveFields(pugi::xml_node element, std::initializer_list<const char*> names);
/// Does nothing if the old name is absent or the new one is taken.
void RenameField(pugi::xml_node element, const char* oldName, const char* newName);
/// False if the attribute is absent or is not that boolean.
bool HasFlag(pugi::xml_node element, const char* name, bool value);

/// Puts the text of `element` in a comment above it.
void QuoteInComment(pugi::xml_node element, std::string_view reason);

/// `class Name` as the dialect's editor spelt a type, without the keyword.
std::string_view WithoutClassKeyword(std::string_view typeName);

struct MethodKey
{
    /// Empty if the key names no class.
    std::string script;
    std::string method;
};

/// Of `class Name::Method`.
MethodKey SplitMethodKey(std::string_view key);

/// Its children become the graph's lists.
void UpgradeAnimator(const OldObject& object, pugi::xml_node animator);
/// Everything but the MeshRenderer; see UpgradeRenderer.
void UpgradeComponents(const OldObject& object);
/// The MeshRenderer, and the terrain, particles, UI or sky that it may stand for. Comes after UpgradeComponents.
void UpgradeRenderer(const OldObject& object);

} // namespace tenon::upgrade
