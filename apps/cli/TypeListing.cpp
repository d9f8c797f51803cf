#include "TypeListing.h"

#include "FieldLayout.h"
#include "ScalarText.h"
#include "Spelling.h"
#include "TypeNames.h"
#include "TypeRegistry.h"
#include "WorldState.h"

#include <fmt/format.h>

namespace tenon::cli
{
namespace
{

using namespace detail;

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
    return fmt::format("{} ({})\n", type.name, fmt::join(notes, ", "));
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

void AddFields(std::string& text, const TypeDescription& type, void* owner, const std::string& prefix)
{
    for (const FieldInfo& field : type.fields)
    {
        const auto addField = [&](void* value)
        {
            const std::string row =
                fmt::format("{:<22} {:<16} {:<18} {}", prefix + field.name, NameOfValueType(*field.type),
                            DescribeValue(*field.type, value), DescribeAttributes(field));
            text += fmt::format("    {}\n", Trim(row));
            if (field.type->members != nullptr)
                AddFields(text, field.type->members(), value, prefix + field.name + '.');
        };
        field.Visit(owner, Access::Read, addField);
    }
}

} // namespace

std::string ListTypes()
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
        text += (text.empty() ? "" : "\n") + DescribeType(*type);
        AddFields(text, *type, StorageAt(slot), "");
        for (const MethodInfo& method : type->methods)
            text += fmt::format("    {}()\n", method.name);
    }
    return text;
}

} // namespace tenon::cli
