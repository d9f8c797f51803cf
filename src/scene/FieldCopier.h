#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// Copies reflected values from one tree of objects to another.
class FieldCopier
{
public:
    /// `copyOf` gives the slot that a reference to the original's slot should lead to.
    explicit FieldCopier(FunctionRef<Slot(Slot original)> copyOf) : _copyOf(copyOf) {}

    /// `from` and `to` are the whole objects that have the field.
    void Copy(const FieldInfo& field, void* from, void* to) const;
    void CopyAll(const TypeDescription& type, void* from, void* to) const;

private:
    void CopyValue(const ValueType& type, void* from, void* to) const;
    Object* Remap(Object* target) const;

    FunctionRef<Slot(Slot)> _copyOf;
};

} // namespace tenon::detail
