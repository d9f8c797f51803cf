#include "SceneDump.h"

#include "Numbers.h"
#include "ScalarText.h"
#include "WorldState.h"

#include <nlohmann/json.hpp>

namespace tenon::detail
{
namespace
{

using Json = nlohmann::ordered_json;

/// The double with the float's shortest decimals, so that 0.1f is not printed as 0.10000000149. NaN gives null.
Json Real(float value)
{
    double widened = 0;
    return ParseValue(FormatReal(value), widened) == nullptr ? Json(widened) : Json();
}

Json Reals(std::span<const float> values)
{
    Json array = Json::array();
    for (const float value : values)
        array.push_back(Real(value));
    return array;
}

bool IsRepeated(const Component& component)
{
    const ComponentPool* pool = EntryOf(ComponentAccess::GetSlot(component)).pool;
    int count = 0;
    for (const Slot slot : ComponentChain(Node::Of(component.GetTransform())))
        count += EntryOf(slot).pool == pool ? 1 : 0;
    return count > 1;
}

/// As a scene file would name it.
Json Reference(const ValueType& type, const void* value)
{
    const Object* target = type.getTarget(value);
    const auto* component = dynamic_cast<const Component*>(target);
    if (component == nullptr)
        return target != nullptr ? Json(ToString(target->GetId())) : Json();
    std::string object = ToString(component->GetGameObject()->GetId());
    if (type.firstMatch(*component->GetGameObject()) == component)
        return object;
    return object + '/' + (IsRepeated(*component) ? ToString(component->GetId()) : component->GetTypeName());
}

void AddFields(Json& json, const TypeDescription& type, void* owner);

Json Value(const ValueType& type, void* value)
{
    switch (type.kind)
    {
    case ValueKind::Bool: return *static_cast<bool*>(value);
    case ValueKind::Float: return Real(*static_cast<float*>(value));
    case ValueKind::Double: return *static_cast<double*>(value);
    case ValueKind::Vector:
    case ValueKind::Color: return Reals({static_cast<float*>(value), type.size / sizeof(float)});
    case ValueKind::Reference: return Reference(type, value);
    case ValueKind::Integer:
    {
        const std::int64_t number = ReadInteger(type, value);
        return type.isSigned ? Json(number) : Json(static_cast<std::uint64_t>(number));
    }
    case ValueKind::Event:
    case ValueKind::Struct:
    {
        Json members = Json::object();
        AddFields(members, type.members(), value);
        return members;
    }
    case ValueKind::List:
    {
        Json items = Json::array();
        for (std::size_t i = 0; i < type.count(value); ++i)
            type.visitItem(value, i, Access::Read, [&](void* item) { items.push_back(Value(type.item(), item)); });
        return items;
    }
    default: return FormatScalar(type, value);
    }
}

void AddFields(Json& json, const TypeDescription& type, void* owner)
{
    for (const FieldInfo& field : type.fields)
        field.Visit(owner, Access::Read, [&](void* value) { json[field.name] = Value(*field.type, value); });
}

Json DumpComponent(Slot slot)
{
    const Component& component = *ComponentAt(slot);
    Json json{{"type", component.GetTypeName()}};
    if (IsRepeated(component))
        json["id"] = ToString(component.GetId());
    json["enabled"] = component.IsEnabled();
    AddFields(json, TypeAt(slot), StorageAt(slot));
    return json;
}

Json DumpObject(Node node)
{
    const GameObject& object = *node.GetObject();
    const Node parent = node.GetParent();
    const auto& [x, y, z] = WorldMatrixOf(node).rows;
    Json json = Json::object();
    json["id"] = ToString(object.GetId());
    json["name"] = object.GetName();
    json["parent"] = parent ? Json(ToString(DataOf(parent).id)) : Json();
    json["active"] = object.IsActiveSelf();
    json["activeInHierarchy"] = object.IsActiveInHierarchy();
    json["tag"] = object.GetTag();
    json["layer"] = object.GetLayerIndex();
    json["static"] = object.IsStatic();
    json["worldPosition"] = Reals(std::array{x.w, y.w, z.w});
    json["worldMatrix"] =
        Reals(std::array{x.x, y.x, z.x, 0.0f, x.y, y.y, z.y, 0.0f, x.z, y.z, z.z, 0.0f, x.w, y.w, z.w, 1.0f});
    for (Slot slot = node.GetSlot(); slot != 0; slot = RecordOf(slot).next)
        json["components"].push_back(DumpComponent(slot));
    return json;
}

} // namespace

std::string DumpWorld(World& world)
{
    const WorldState& state = WorldState::Of(world);
    std::string text = fmt::format(R"({{"frame": {}, "objects": [)", state.clock.frameCount);
    const char* separator = "\n";
    for (const Node root : state.scenes.GetAllRoots())
    {
        for (Node node = root; node; node = NextDescendant(root, node, true))
        {
            text += std::exchange(separator, ",\n");
            text += DumpObject(node).dump(-1, ' ', false, Json::error_handler_t::replace);
        }
    }
    return text + "\n]}\n";
}

} // namespace tenon::detail
