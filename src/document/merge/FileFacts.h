#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tenon::merge
{

enum class FieldKind : std::uint8_t
{
    /// Has several spellings: 1.5, +1.50 and 1.5f are one value.
    Value,
    Text,
    Reference,
    /// A list that is empty where a file leaves it out.
    EmptyList
};

struct FieldFacts
{
    FieldKind kind = FieldKind::Value;
    std::optional<std::string> defaultText{};
};

struct ElementFacts
{
    std::map<std::string, FieldFacts, std::less<>> fields{};
    /// Shared by the types of which an object can have only one, as the colliders; 0 for none.
    unsigned slot = 0;
    /// For the root of a file that is no scene, the version that can be read.
    std::int64_t fileVersion = 0;
};

struct PrefabPart
{
    std::string name;
    /// Its `source` as Tenon spells it, and then those of its ancestors in the prefab.
    std::vector<std::string> lineage;
};

/// What the files do not say themselves. Scripts are not in here: no code is compiled to compare or merge.
struct FileFacts
{
    /// The built-in components and the roots of asset files, by element name.
    std::map<std::string, ElementFacts, std::less<>> elements;
    /// The object that an override's `source` means; nothing if that is not known. May be null.
    std::function<std::optional<PrefabPart>(const std::string& prefab, const std::string& source)> findInPrefab;
};

} // namespace tenon::merge
