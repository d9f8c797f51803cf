#include "FieldCopier.h"

#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

#include <cstring>

namespace tenon::detail
{

void FieldCopier::Copy(const FieldInfo& field, void* from, void* to) const
{
    field.Visit(from, Access::Read, [&](void* source)
                { field.Visit(to, Access::Write, [&](void* copy) { CopyValue(*field.type, source, copy); }); });
}

void FieldCopier::CopyAll(const TypeDescription& type, void* from, void* to) const
{
    for (const FieldInfo& field : type.fields)
        Copy(field, from, to);
}

void FieldCopier::CopyValue(const ValueType& type, void* from, void* to) const
{
    switch (type.kind)
    {
    case ValueKind::String: *static_cast<std::string*>(to) = *static_cast<std::string*>(from); break;
    case ValueKind::Asset: *static_cast<AssetHandle*>(to) = *static_cast<AssetHandle*>(from); break;
    case ValueKind::Reference: type.setTarget(to, Remap(type.getTarget(from))); break;
    case ValueKind::Event:
    case ValueKind::Struct: CopyAll(type.members(), from, to); break;
    case ValueKind::List:
        type.resize(to, type.count(from));
        for (std::size_t i = 0; i < type.count(from); ++i)
            type.visitItem(
                from, i, Access::Read, [&](void* source)
                { type.visitItem(to, i, Access::Write, [&](void* copy) { CopyValue(type.item(), source, copy); }); });
        break;
    default: std::memcpy(to, from, type.size);
    }
}

Object* FieldCopier::Remap(Object* target) const
{
    if (target == nullptr)
        return nullptr;
    if (typeid(*target) == typeid(GameObject))
        return Node::At(_copyOf(Node::Of(static_cast<GameObject*>(target)).GetSlot())).GetObject();
    return ComponentAt(_copyOf(ComponentAccess::GetSlot(*static_cast<Component*>(target))));
}

} // namespace tenon::detail
