#include "StateHash.h"

#include "Ids.h"
#include "WorldState.h"

#include <tenon/reflect/AssetRef.h>

#include <cstring>

namespace tenon
{
namespace
{

using namespace detail;

class Hasher
{
public:
    void AddNumber(std::uint64_t number) { _bits = MixBits(_bits + 0x9e3779b97f4a7c15ULL) ^ number; }
    void AddId(ObjectId id) { AddNumber(static_cast<std::uint64_t>(id)); }

    /// Of a value with no padding.
    void AddBytes(const void* value, std::size_t size)
    {
        for (std::size_t offset = 0; offset < size; offset += sizeof(std::uint64_t))
        {
            std::uint64_t word = 0;
            std::memcpy(&word, static_cast<const std::byte*>(value) + offset, std::min(sizeof word, size - offset));
            AddNumber(word);
        }
    }

    void AddFields(const std::vector<FieldInfo>& fields, void* owner)
    {
        for (const FieldInfo& field : fields)
            field.Visit(owner, Access::Read, [&](void* value) { AddValue(*field.type, value); });
    }

    std::uint32_t Get() const { return static_cast<std::uint32_t>(MixBits(_bits)); }

private:
    void AddValue(const ValueType& type, void* value)
    {
        switch (type.kind)
        {
        case ValueKind::String: AddNumber(HashText(*static_cast<std::string*>(value))); break;
        case ValueKind::Asset: AddNumber(HashText(static_cast<AssetHandle*>(value)->GetPath())); break;
        case ValueKind::Reference:
            AddId(type.getTarget(value) != nullptr ? type.getTarget(value)->GetId() : ObjectId::None);
            break;
        case ValueKind::Event:
        case ValueKind::Struct: AddFields(type.members().fields, value); break;
        case ValueKind::List:
            AddNumber(type.count(value));
            for (std::size_t i = 0; i < type.count(value); ++i)
                type.visitItem(value, i, Access::Read, [&](void* item) { AddValue(type.item(), item); });
            break;
        default: AddBytes(value, type.size);
        }
    }

    std::uint64_t _bits = 0;
};

void AddObject(Node node, Hasher& objects, Hasher& fields)
{
    const ObjectData& data = DataOf(node);
    objects.AddId(data.id);
    objects.AddId(node.Is(HasParent) ? DataOf(node.GetParent()).id : ObjectId::None);
    objects.AddNumber(HashText(data.name) + (data.activeSelf ? 1 : 0));
    objects.AddBytes(&node.page->positions[node.lane], sizeof(Vec3));
    objects.AddBytes(&node.page->rotations[node.lane], sizeof(Quat));
    objects.AddBytes(&node.page->scales[node.lane], sizeof(Vec3));
    for (const Slot slot : ComponentChain(node))
    {
        const ComponentInfo& type = TypeAt(slot);
        objects.AddNumber(HashText(type.name) + (SlotState(slot).Is(Enabled) ? 1 : 0));
        if (type.kind != ComponentType::Script)
            continue;
        try
        {
            fields.AddFields(type.fields, StorageAt(slot));
            fields.AddFields(type.state, StorageAt(slot));
        }
        catch (...)
        {
            // A property that throws does so on every run.
            fields.AddNumber(HashText(DescribeException()));
        }
    }
}

} // namespace

StateHash StateHash::Of(World& world)
{
    const WorldState& state = WorldState::Of(world);
    Hasher objects;
    Hasher fields;
    state.objects.ForEach([&](Node node) { AddObject(node, objects, fields); });
    Hasher services;
    services.AddNumber(state.randomStream);
    services.AddBytes(&state.clock.timeScale, sizeof(float));
    services.AddNumber(static_cast<std::uint64_t>(state.mode) * 2 + (state.quitRequested ? 1 : 0));
    return {objects.Get(), fields.Get(), services.Get()};
}

} // namespace tenon
