#include "FieldReader.h"

#include "Ids.h"
#include "Numbers.h"
#include "ScalarText.h"
#include "SceneXml.h"
#include "ScriptScope.h"
#include "Spelling.h"
#include "TypeNames.h"
#include "XmlWalk.h"
#include "merge/Conflicts.h"

#include <fmt/format.h>

namespace tenon::detail
{

namespace
{

/// Most of a scene is floats with nothing to report, and half of those are 0 or 1. False leaves it to ReadLeaf.
inline bool ReadPlainFloat(const Leaf& leaf, const char* text, void* value)
{
    if (leaf.type->kind != ValueKind::Float || text == nullptr || (leaf.field != nullptr && leaf.field->range))
        return false;
    float& real = *static_cast<float*>(value);
    if (text[0] < '0' || text[0] > '9' || text[1] != '\0')
        return ParseValue(text, real) == nullptr;
    real = static_cast<float>(text[0] - '0');
    return true;
}

std::vector<std::string> SpellLeaves(const FieldLayout& layout, void* owner)
{
    std::vector<std::string> texts;
    for (const LeafGroup& group : layout.groups)
        for (const Leaf& leaf : layout.LeavesOf(group))
            group.Visit(owner, Access::Read,
                        [&](void* value) { texts.push_back(FormatScalar(*leaf.type, leaf.In(value))); });
    return texts;
}

std::string DescribeStrayItem(pugi::xml_node element)
{
    static const std::array<std::string, 1> known{"Item"};
    return fmt::format("<{}>{}", element.name(), DidYouMean(element.name(), known));
}

} // namespace

FieldReader::FieldReader(WorldState& world, LoadReport& report, Resolver resolve, AssetCheck checkAsset)
    : _world(&world), _report(&report), _resolve(std::move(resolve)), _checkAsset(std::move(checkAsset))
{
}

void FieldReader::Read(pugi::xml_node element, const ComponentInfo& type, const FieldLayout& layout, Slot slot,
                       std::span<const Expansion::Layer> later)
{
    const ScriptScope scope(type, ComponentAt(slot)->GetTransform(), "a property");
    _isInScript = type.kind == ComponentType::Script;
    _depth = 0;
    ReadElement({element, type.name, slot, later}, layout,
                reinterpret_cast<std::byte*>(ComponentAt(slot)) - type.componentOffset);
}

void FieldReader::ReadNew(pugi::xml_node element, const ComponentInfo& type, const FieldLayout& layout, Slot slot)
{
    if (type.kind == ComponentType::Script)
    {
        Read(element, type, layout, slot);
        return;
    }
    void* owner = reinterpret_cast<std::byte*>(ComponentAt(slot)) - type.componentOffset;
    _defaults.resize(std::max<std::size_t>(_defaults.size(), type.index + 1U));
    std::vector<std::string>& defaults = _defaults[type.index];
    if (defaults.empty())
        defaults = SpellLeaves(layout, owner);
    _isInScript = false;
    _depth = 0;
    ReadElement({element, type.name, slot, {}, defaults}, layout, owner);
}

void FieldReader::ReadRoot(pugi::xml_node root, const TypeDescription& type, void* owner)
{
    _isInScript = false;
    _depth = 0;
    ReadElement({root, root.name()}, _layouts.OfComponent(type), owner);
}

void FieldReader::ReadElement(const Context& context, const FieldLayout& layout, void* owner)
{
    if (_sources.size() == _depth)
        _sources.emplace_back();
    std::vector<Source>& sources = _sources[_depth++];
    sources.assign(layout.leaves.size(), {});
    FindSources(context, layout, sources);
    for (std::size_t i = 0; i < context.defaults.size(); ++i)
        if (layout.leaves[i].type->kind != ValueKind::List && sources[i].text != nullptr &&
            IsSameName(sources[i].text, context.defaults[i].c_str()))
            sources[i].text = nullptr;

    for (const LeafGroup& group : layout.groups)
    {
        const auto readLeaves = [&](void* value)
        {
            for (std::size_t i = group.first; i < group.first + group.count; ++i)
                if (const Leaf& leaf = layout.leaves[i];
                    sources[i].IsPresent() && !ReadPlainFloat(leaf, sources[i].text, leaf.In(value)))
                    ReadLeaf(context, leaf, sources[i], leaf.In(value));
        };
        if (std::ranges::any_of(std::span(sources).subspan(group.first, group.count),
                                [](const Source& source) { return source.IsPresent(); }))
            group.Visit(owner, Access::Write, readLeaves);
    }
    --_depth;
}

void FieldReader::FindSources(const Context& context, const FieldLayout& layout, std::span<Source> sources)
{
    // Tenon writes fields in their declared order, so the next one is nearly always the one after the last.
    std::size_t expected = 0;
    const auto place = [&](pugi::xml_attribute attribute, const char* name)
    {
        while (expected < sources.size() && layout.leaves[expected].type->kind == ValueKind::List)
            ++expected;
        if (expected < sources.size() && IsSameName(name, layout.leaves[expected].name.c_str()))
            sources[expected++] = {attribute.value()};
        else if (!ReadReserved(context, name, attribute.value()))
            PlaceSource(context, layout, sources, name, {attribute.value()});
    };
    ForEachAttribute(context.element, place);
    for (pugi::xml_node child = context.element.first_child(); child; child = child.next_sibling())
    {
        if (context.component == 0 && IsElement(child, ConflictElement))
            _report->Warn(child, WarnOfConflict(child));
        else if (child.type() == pugi::node_element)
            PlaceSource(context, layout, sources, child.name(), {nullptr, child.internal_object()});
        else if (IsText(child))
            _report->Warn(
                child, fmt::format("text in {}", context.element.name()),
                [&] { return fmt::format("text in {} is kept but not read; values are attributes", context.path); });
    }
}

void FieldReader::PlaceSource(const Context& context, const FieldLayout& layout, std::span<Source> sources,
                              std::string_view name, Source source)
{
    auto leaf = std::ranges::find(layout.leaves, name, &Leaf::name);
    source.hasFormerName = leaf == layout.leaves.end();
    if (source.hasFormerName)
        leaf = std::ranges::find_if(layout.leaves,
                                    [&](const Leaf& other) { return std::ranges::count(other.formerNames, name) > 0; });
    const pugi::xml_node node = source.list != nullptr ? pugi::xml_node(source.list) : context.element;
    if (leaf == layout.leaves.end())
    {
        const auto message = [&]
        {
            return fmt::format("{} has no field '{}'{}; it is kept in the file", context.path, name,
                               DidYouMean(name, layout.GetNames()));
        };
        _report->Warn(node, fmt::format("field {} {}", static_cast<const void*>(&layout), name), message);
        return;
    }
    Source& place = sources[static_cast<std::size_t>(leaf - layout.leaves.begin())];
    if (place.IsPresent() && place.hasFormerName == source.hasFormerName)
        _report->Error(node, fmt::format("{}.{} is given twice; remove one", context.path, leaf->name));
    else if (!place.IsPresent() || place.hasFormerName)
        place = source;
}

bool FieldReader::ReadReserved(const Context& context, std::string_view name, const char* text)
{
    if (context.component == 0)
        return name == "version" && context.element.parent().type() == pugi::node_document;
    if (name == "id")
    {
        if (const std::optional<ObjectId> id = ParseId(Trim(text)); id && EntryOf(context.component).pool != nullptr)
            _world->components.StoreId(context.component, *id);
        return true;
    }
    if (name == "enabled")
    {
        bool enabled = true;
        if (const ParseProblem problem = ParseValue(text, enabled))
            _report->Error(context.element, fmt::format("{}.enabled: '{}' {}", context.path, text, problem));
        else if (EntryOf(context.component).pool != nullptr)
            SlotState(context.component).Set(Enabled, enabled);
        else if (!enabled)
            _report->Error(context.element, "a Transform cannot be disabled; give the object active=\"false\"");
        return true;
    }
    return name == "type" ? IsElement(context.element, "Script") : name == prefab_attribute::Change;
}

void FieldReader::ReadLeaf(const Context& context, const Leaf& leaf, const Source& source, void* value)
{
    const ValueKind kind = leaf.type->kind;
    const auto replaces = [&](const Expansion::Layer& layer)
    { return layer.element.attribute(leaf.name.c_str()) || layer.element.child(leaf.name.c_str()); };
    if (std::ranges::any_of(context.later, replaces) || RefuseUnnamedValue(context, leaf, source.text))
        return;
    if ((kind == ValueKind::List) != (source.text == nullptr)) [[unlikely]]
    {
        const std::string form = kind == ValueKind::List ? fmt::format("<{0}><Item .../></{0}>", leaf.name)
                                                         : fmt::format("the attribute {}=\"...\"", leaf.name);
        _report->Error(context.element, fmt::format("{}.{} is a {}; write it as {}", context.path, leaf.name,
                                                    NameOfValueType(*leaf.type), form));
    }
    else if (kind == ValueKind::List)
        ReadList(context, leaf, pugi::xml_node(source.list), value);
    else if (kind == ValueKind::Reference)
        ReadReference(context, leaf, source.text, value);
    else if (const std::string problem = ParseScalar(*leaf.type, source.text, value); !problem.empty())
        _report->Error(context.element, fmt::format("{}.{}: '{}' {}", context.path, leaf.name, source.text, problem));
    else if (kind == ValueKind::Asset)
        CheckAsset(context, leaf, *static_cast<const AssetHandle*>(value));
    else if (leaf.field != nullptr && leaf.field->range)
        CheckRange(context, leaf, source.text, value);
}

void FieldReader::ReadList(const Context& context, const Leaf& leaf, pugi::xml_node element, void* list)
{
    const auto warnOfStray = [&](pugi::xml_node node, std::string_view what)
    {
        const std::string message =
            fmt::format("{}.{} holds only <Item> elements; {} is kept but not read", context.path, leaf.name, what);
        _report->Warn(node, message);
    };
    // A list in a list is its parent's <Item> itself, whose attributes have been dealt with.
    if (element != context.element && element.first_attribute())
        warnOfStray(element, fmt::format("'{}'", element.first_attribute().name()));
    std::vector<pugi::xml_node> items;
    for (const pugi::xml_node child : element.children())
    {
        if (IsElement(child, "Item"))
            items.push_back(child);
        else if (child.type() != pugi::node_comment && child.type() != pugi::node_pi)
            warnOfStray(child, child.type() == pugi::node_element ? DescribeStrayItem(child) : "text");
    }

    leaf.type->resize(list, 0);
    if (items.empty())
        return;
    const ValueType& itemType = leaf.type->item();
    const FieldLayout& layout = _layouts.OfItem(itemType);
    leaf.type->resize(list, items.size());
    for (std::size_t i = 0; i < items.size(); ++i)
    {
        const std::string path = fmt::format("{}.{}[{}]", context.path, leaf.name, i);
        const auto readItem = [&](void* item)
        {
            if (itemType.kind == ValueKind::List)
                ReadList({items[i], path}, layout.leaves[0], items[i], item);
            else
                ReadElement({items[i], path}, layout, item);
        };
        leaf.type->visitItem(list, i, Access::Write, readItem);
    }
}

void FieldReader::ReadReference(const Context& context, const Leaf& leaf, std::string_view text, void* value)
{
    std::string problem;
    Object* target = Trim(text).empty() ? nullptr : _resolve(text, problem);
    if (!leaf.type->setTarget(value, target))
        problem = fmt::format("'{}' {} no {}", text, dynamic_cast<GameObject*>(target) != nullptr ? "has" : "is",
                              NameOfType(*leaf.type->cppType));
    if (problem.empty())
        return;
    const std::string message =
        fmt::format("{}.{}: {}; the reference is empty, and kept in the file", context.path, leaf.name, problem);
    _report->Warn(context.element, message);
}

/// A script's enum may hold flags, and so any number. The engine's own hold only what they name.
bool FieldReader::RefuseUnnamedValue(const Context& context, const Leaf& leaf, const char* text)
{
    std::int64_t number = 0;
    if (leaf.type->kind != ValueKind::Enum || _isInScript || text == nullptr || ParseValue(text, number) != nullptr)
        return false;
    const std::vector<Enumerator>& enumerators = leaf.type->enumerators();
    if (std::ranges::count(enumerators, number, &Enumerator::value) > 0)
        return false;
    std::vector<std::string> names(enumerators.size());
    std::ranges::transform(enumerators, names.begin(), &Enumerator::name);
    _report->Warn(context.element, fmt::format("{}.{}: {} is not one of {}; it is kept in the file but not used",
                                               context.path, leaf.name, number, fmt::join(names, ", ")));
    return true;
}

void FieldReader::CheckRange(const Context& context, const Leaf& leaf, const char* text, const void* value)
{
    const FieldRange range = *leaf.field->range;
    // A bound such as 0.1 is a little different as a float, and is itself allowed.
    const auto rounded = [&](double bound)
    { return leaf.type->kind == ValueKind::Float ? static_cast<float>(bound) : bound; };
    const std::optional<double> number = AsNumber(*leaf.type, value);
    if (!number || (*number >= rounded(range.low) && *number <= rounded(range.high)))
        return;
    const auto message = [&]
    {
        return fmt::format("{}.{}: {} is outside its range of {:g} to {:g}", context.path, leaf.name, text, range.low,
                           range.high);
    };
    _report->Warn(context.element, fmt::format("range {}", static_cast<const void*>(&leaf)), message);
}

void FieldReader::CheckAsset(const Context& context, const Leaf& leaf, const AssetHandle& asset)
{
    if (asset.GetEntry() == nullptr || !_checkAsset)
        return;
    const AssetKind kind = leaf.type->assetKind;
    const auto [known, isNew] = _assetProblems[static_cast<std::size_t>(kind)].try_emplace(asset.GetEntry());
    const auto field = [&] { return fmt::format("{}.{}", context.path, leaf.name); };
    const auto user = [&]
    { return AssetUser{_report->PlaceOf(context.element), LoadReport::About(context.element, field())}; };
    if (isNew)
        known->second = _checkAsset(kind, asset, user);
    if (const std::string& problem = known->second; !problem.empty())
        _report->Warn(context.element, problem, [&] { return fmt::format("{}: {}", field(), problem); });
}

} // namespace tenon::detail
