#include "EventCheck.h"

#include "Spelling.h"

#include <tenon/scene/Event.h>

namespace tenon::detail
{
namespace
{

/// `outer` is what it is inside, because a struct may hold a list of its own kind.
bool HoldsEvents(const ValueType& type, std::vector<const ValueType*>& outer)
{
    if (type.kind == ValueKind::List)
        return HoldsEvents(type.item(), outer);
    if (type.kind != ValueKind::Struct || std::ranges::count(outer, &type) > 0)
        return type.kind == ValueKind::Event;
    outer.push_back(&type);
    return std::ranges::any_of(type.members().fields,
                               [&](const FieldInfo& field) { return HoldsEvents(*field.type, outer); });
}

template <class Value>
Value PartOf(const ValueType& type, void* event, std::string_view name)
{
    Value part;
    std::ranges::find(type.members().fields, name, &FieldInfo::name)
        ->Visit(event, Access::Read, [&](void* value) { part = *static_cast<Value*>(value); });
    return part;
}

/// Empty if there is none.
std::string FindProblem(const GameObject& target, const std::string& script, const std::string& method)
{
    std::vector<std::string> known;
    for (const Slot slot : ComponentChain(Node::Of(&target)))
    {
        const ComponentInfo& type = TypeAt(slot);
        known.push_back(type.name);
        if (type.name != script)
            continue;
        if (type.FindMethod(method) != nullptr)
            return {};
        known.clear();
        std::ranges::transform(type.methods, std::back_inserter(known), &MethodInfo::name);
        return fmt::format("{} has no method '{}'{}; add it to Reflect with type.Method", script, method,
                           DidYouMean(method, known));
    }
    return fmt::format("'{}' has no script '{}'{}", target.GetName(), script, DidYouMean(script, known));
}

using EventVisitor = FunctionRef<void(const ValueType& type, void* event, const std::string& path)>;

void VisitFields(const TypeDescription& type, void* owner, const std::string& path, EventVisitor visit);

void VisitValue(const ValueType& type, void* value, const std::string& path, EventVisitor visit)
{
    if (type.kind == ValueKind::Struct)
        VisitFields(type.members(), value, path, visit);
    else if (type.kind == ValueKind::List)
    {
        for (std::size_t i = 0; i < type.count(value); ++i)
            type.visitItem(value, i, Access::Read,
                           [&](void* item) { VisitValue(type.item(), item, fmt::format("{}[{}]", path, i), visit); });
    }
    else if (type.kind == ValueKind::Event)
        visit(type, value, path);
}

void VisitFields(const TypeDescription& type, void* owner, const std::string& path, EventVisitor visit)
{
    for (const FieldInfo& field : type.fields)
        if (std::vector<const ValueType*> outer; HoldsEvents(*field.type, outer))
            field.Visit(owner, Access::Read,
                        [&](void* value) { VisitValue(*field.type, value, path + '.' + field.name, visit); });
}

} // namespace

bool HoldsEvents(const TypeDescription& type)
{
    std::vector<const ValueType*> outer;
    return std::ranges::any_of(type.fields, [&](const FieldInfo& field) { return HoldsEvents(*field.type, outer); });
}

void CheckEvents(const LoadedComponent& component, LoadReport& report,
                 FunctionRef<bool(std::string_view script)> isReportedMissing)
{
    const ComponentInfo& type = TypeAt(component.slot);
    const pugi::xml_node element = component.layers != nullptr ? component.layers->back().element : component.element;
    const auto visit = [&](const ValueType& eventType, void* event, const std::string& path)
    {
        const auto target = PartOf<Ref<GameObject>>(eventType, event, "target");
        const auto script = PartOf<std::string>(eventType, event, "script");
        const auto method = PartOf<std::string>(eventType, event, "method");
        if (!target || method.empty() || isReportedMissing(script))
            return;
        if (const std::string problem = FindProblem(*target, script, method); !problem.empty())
            report.Warn(element, fmt::format("{}: {}", path, problem));
    };
    VisitFields(type, StorageAt(component.slot), type.name, visit);
}

} // namespace tenon::detail
