#include "TypeRegistry.h"

#include "FieldLayout.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <algorithm>
#include <set>

namespace tenon::detail
{
namespace
{

SourcePlace PlaceOf(const std::source_location& location)
{
    return {location.file_name(), location.line()};
}

bool IsIdentifier(std::string_view name)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto isAllowed = [&](char c)
    {
        const bool isAscii = static_cast<unsigned char>(c) < 0x80;
        return !isAscii || isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    return !name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isAllowed);
}

/// Finds why a field could not be stored in a file.
class FieldChecker
{
public:
    /// Empty if it can. `taken` gains the field's attribute names.
    std::string Check(const FieldInfo& field, std::set<std::string>& taken)
    {
        std::vector<std::string> spellings = field.formerNames;
        spellings.push_back(field.name);
        for (const std::string& name : spellings)
            if (name == "type" || name == "id" || name == "enabled")
                return fmt::format("the name '{}' is reserved, as are all of type, id and enabled", name);
        TypeDescription alone;
        alone.fields.push_back(field);
        const std::string problem = CheckNames(field);
        return problem.empty() ? CheckClashes(FieldLayout::OfComponent(alone), taken) : problem;
    }

private:
    std::string CheckNames(const FieldInfo& field)
    {
        if (!IsIdentifier(field.name))
            return fmt::format("'{}' is not made of letters, digits and underscores", field.name);
        const ValueType* type = field.type;
        while (type->kind == ValueKind::List)
            type = &type->item();
        if (type->members == nullptr || !_seenStructs.insert(type).second)
            return {};
        for (const FieldInfo& member : type->members().fields)
            if (std::string problem = CheckNames(member); !problem.empty())
                return problem;
        std::set<std::string> taken;
        return CheckClashes(FieldLayout::OfItem(*type), taken);
    }

    static std::string CheckClashes(const FieldLayout& layout, std::set<std::string>& taken)
    {
        for (const Leaf& leaf : layout.leaves)
            if (!taken.insert(leaf.name).second)
                return fmt::format("another field is already stored as '{}'", leaf.name);
        return {};
    }

    std::set<const ValueType*> _seenStructs;
};

void RefuseBadFields(ComponentInfo& type, Diagnostics& problems)
{
    std::set<std::string> taken;
    std::vector<FieldInfo> accepted;
    for (FieldInfo& field : type.fields)
    {
        const std::string problem = FieldChecker().Check(field, taken);
        if (problem.empty())
            accepted.push_back(std::move(field));
        else
            problems.Error(PlaceOf(field.declaration),
                           fmt::format("{} cannot have the field '{}': {}; rename it", type.name, field.name, problem));
    }
    type.fields = std::move(accepted);
}

} // namespace

TypeRegistry& TypeRegistry::GetInstance()
{
    static TypeRegistry registry;
    return registry;
}

const ComponentInfo& TypeRegistry::Add(ComponentInfo type)
{
    if (const ComponentInfo* known = Find(*type.cppType))
        return *known;
    type.index = IndexFor(type);
    RefuseBadFields(type, _problems);
    const ComponentInfo& added = _types.emplace_back(std::move(type));
    if (const auto [holder, isNew] = _names.types.emplace(added.name, &added); !isNew)
    {
        const ComponentInfo& first = *holder->second;
        const std::string origin =
            first.kind == ComponentType::Script
                ? fmt::format("the script at {}:{}", first.registration.file_name(), first.registration.line())
                : "a built-in component";
        _problems.Error(PlaceOf(added.registration),
                        fmt::format("the name {} belongs to {}; rename the class, or register it with its namespace",
                                    added.name, origin));
    }
    return added;
}

std::uint16_t TypeRegistry::IndexFor(const ComponentInfo& type)
{
    // One whose name is taken can still be added in code, and needs a pool of its own.
    const std::string key = Find(type.name) != nullptr ? fmt::format("{} {}", type.name, _types.size()) : type.name;
    if (_indices.size() == MaxComponentTypes && !_indices.contains(key))
        throw Error(fmt::format("cannot register {}: the limit is {} component types", type.name, MaxComponentTypes));
    return _indices.emplace(key, static_cast<std::uint16_t>(_indices.size())).first->second;
}

void TypeRegistry::Offer(const std::type_info& cppType, const ComponentInfo& (*registerIt)())
{
    _names.offers.emplace(NameOfType(cppType), registerIt);
}

const ComponentInfo* TypeRegistry::FindOrAccept(std::string_view name)
{
    if (const auto offer = _names.offers.find(name); offer != _names.offers.end() && Find(name) == nullptr)
        offer->second();
    return Find(name);
}

const ComponentInfo* TypeRegistry::Find(std::string_view name) const
{
    const auto found = _names.types.find(name);
    return found != _names.types.end() ? found->second : nullptr;
}

const ComponentInfo* TypeRegistry::Find(const std::type_info& cppType) const
{
    const auto found =
        std::ranges::find_if(_names.types, [&](const auto& entry) { return *entry.second->cppType == cppType; });
    return found != _names.types.end() ? found->second : nullptr;
}

TypeRegistry::Names TypeRegistry::ForgetScripts()
{
    Names before = _names;
    std::erase_if(_names.types, [](const auto& entry) { return entry.second->kind == ComponentType::Script; });
    _names.offers.clear();
    return before;
}

std::vector<const ComponentInfo*> TypeRegistry::GetAll() const
{
    std::vector<const ComponentInfo*> all;
    all.reserve(_names.types.size());
    for (const auto& [name, type] : _names.types)
        all.push_back(type);
    std::ranges::stable_sort(all, {}, &ComponentInfo::kind);
    return all;
}

std::string TypeRegistry::Suggest(std::string_view name) const
{
    std::vector<std::string> names;
    names.reserve(_names.types.size());
    for (const auto& [known, type] : _names.types)
        names.push_back(known);
    return DidYouMean(name, names);
}

} // namespace tenon::detail
