#include "TypeListing.h"

#include "FieldLayout.h"
#include "ScalarText.h"
#include "Spelling.h"
#include "TypeNames.h"
#include "TypeRegistry.h"
#include "WorldState.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace tenon::cli
{
namespace
{

using namespace detail;

struct FieldRow
{
    std::string name;
    std::string type;
    std::string value;
    std::string notes;
};

std::string DescribeType(const ComponentInfo& type)
{
    std::vector<std::string> notes;
    if (type.kind == ComponentType::Script)
        notes.push_back(fmt::format("script \"{}\"", type.displayName));
    else
        notes.emplace_back("built in");
    if (type.executionOrder != 0)
        notes.push_back(fmt::format("execution order {}", type.executionOrder));
    if (type.kind == ComponentType::Script && type.runsInEditMode)
        notes.emplace_back("runs in Edit mode");
    if (type.parallel)
        notes.emplace_back("parallel");
    for (const Requirement& requirement : type.requirements)
        notes.push_back("requires " + NameOfType(*requirement.cppType));
    return fmt::format("{}", fmt::join(notes, ", "));
}

std::string DescribeValue(const ValueType& type, void* value)
{
    switch (type.kind)
    {
    case ValueKind::Vector:
    case ValueKind::Color:
        return fmt::format("{}", fmt::join(std::span(static_cast<float*>(value), type.size / sizeof(float)), " "));
    case ValueKind::String: return fmt::format("\"{}\"", FormatScalar(type, value));
    case ValueKind::List: return type.count(value) > 0 ? fmt::format("{} items", type.count(value)) : "";
    default: return FormatScalar(type, value);
    }
}

std::string DescribeAttributes(const FieldInfo& field)
{
    std::vector<std::string> notes;
    if (field.type->kind == ValueKind::Enum)
    {
        std::vector<std::string> names;
        for (const Enumerator& enumerator : field.type->enumerators())
            names.push_back(enumerator.name);
        notes.push_back(fmt::format("{}", fmt::join(names, " | ")));
    }
    if (field.range)
        notes.push_back(fmt::format("{:g} to {:g}", field.range->low, field.range->high));
    if (!field.formerNames.empty())
        notes.push_back(fmt::format("formerly {}", fmt::join(field.formerNames, ", ")));
    if (!field.tooltip.empty())
        notes.push_back(field.tooltip);
    return fmt::format("{}", fmt::join(notes, "; "));
}

/// `open` holds the lists' items that are being described, since an item may have a list of its own kind.
void AddFields(std::vector<FieldRow>& rows, const TypeDescription& type, void* owner, const std::string& prefix,
               std::vector<const ValueType*> open = {})
{
    for (const FieldInfo& field : type.fields)
    {
        const std::string name = prefix + field.name;
        const ValueType* item = field.type->kind == ValueKind::List ? &field.type->item() : nullptr;
        const auto addField = [&](void* value)
        {
            rows.push_back(
                {name, NameOfValueType(*field.type), DescribeValue(*field.type, value), DescribeAttributes(field)});
            if (field.type->members != nullptr)
                AddFields(rows, field.type->members(), value, name + '.', open);
            if (item == nullptr || item->members == nullptr || std::ranges::count(open, item) > 0)
                return;
            // Defaults are read from a new item, which goes again.
            const std::size_t count = field.type->count(value);
            field.type->resize(value, count + 1);
            open.push_back(item);
            field.type->visitItem(value, count, Access::Read,
                                  [&](void* fresh) { AddFields(rows, item->members(), fresh, name + "[].", open); });
            open.pop_back();
            field.type->resize(value, count);
        };
        field.Visit(owner, Access::Read, addField);
    }
}

std::string ToPlainText(const ComponentInfo& type, std::span<const FieldRow> rows)
{
    std::string text = fmt::format("{} ({})\n", type.name, DescribeType(type));
    for (const FieldRow& row : rows)
        text += fmt::format("    {}\n",
                            Trim(fmt::format("{:<22} {:<16} {:<18} {}", row.name, row.type, row.value, row.notes)));
    for (const MethodInfo& method : type.methods)
        text += fmt::format("    {}()\n", method.name);
    return text;
}

std::string ToCell(std::string_view text)
{
    std::string cell;
    for (const char letter : text)
    {
        if (std::string_view("|<*\\").find(letter) != std::string_view::npos)
            cell += '\\';
        cell += letter == '\n' ? ' ' : letter;
    }
    return cell;
}

std::string ToMarkdown(const ComponentInfo& type, std::span<const FieldRow> rows)
{
    std::string text = fmt::format("## {}\n", type.name);
    constexpr std::string_view BuiltIn = "built in, ";
    if (const std::string notes = DescribeType(type); !BuiltIn.starts_with(notes))
        text += fmt::format("\n*{}*\n", ToCell(notes.substr(notes.starts_with(BuiltIn) ? BuiltIn.size() : 0)));
    if (!rows.empty())
        text += "\n| Field | Type | Default | Notes |\n|---|---|---|---|\n";
    for (const FieldRow& row : rows)
        text += fmt::format("| `{}` | `{}` | {} | {} |\n", row.name, row.type, ToCell(row.value), ToCell(row.notes));
    std::vector<std::string> methods(type.methods.size());
    std::ranges::transform(type.methods, methods.begin(), &MethodInfo::name);
    if (!methods.empty())
        text += fmt::format("\nAn event can call `{}`.\n", fmt::join(methods, "`, `"));
    return text;
}

} // namespace

std::string ListTypes(ListingStyle style)
{
    World world(EngineMode::Edit);
    WorldState& state = WorldState::Of(world);
    std::string text;
    for (const ComponentInfo* type : TypeRegistry::GetInstance().GetAll())
    {
        // Defaults are read from a new component, which is never woken.
        const Node node = Node::Of(GameObject::Create());
        const Slot slot =
            type->kind == ComponentType::Transform ? node.GetSlot() : state.components.Attach(node, *type);
        std::vector<FieldRow> rows;
        AddFields(rows, *type, StorageAt(slot), "");
        text += text.empty() ? "" : "\n";
        text += style == ListingStyle::Markdown ? ToMarkdown(*type, rows) : ToPlainText(*type, rows);
    }
    return text;
}

} // namespace tenon::cli
