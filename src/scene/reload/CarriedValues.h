#pragma once

#include "FieldValue.h"
#include "WorldState.h"

#include <map>

namespace tenon::detail
{

/// Carries scripts' fields and state from one library's types to the next's. A value that the new type has no place
/// for is held until a later one has.
class CarriedValues final : public WorldSystem
{
public:
    /// Before the old instances go.
    void TakeFrom(std::span<ComponentPool* const> pools);
    /// Once every new instance is in its slot. Logs one warning for each field that lost its value.
    void PutBack();

    /// A script's fields, and then its state.
    const FieldLayout& LayoutOf(const ComponentInfo& type);

private:
    using Values = std::vector<FieldValue>;

    struct Script
    {
        Ref<Component> component;
        Values values;
    };

    struct Complaint
    {
        std::string message;
        std::size_t count = 0;
    };

    Values Take(Slot slot);
    /// Returns what is left over.
    Values Put(Slot slot, const Values& values, const Values& held);
    /// Runs a getter or setter, and notes what it throws.
    bool Guarded(Slot slot, const FieldInfo& field, FunctionRef<void()> work);
    void Complain(Slot slot, std::string_view field, std::string_view problem);

    /// Old types' layouts stay, because held values point into them.
    std::map<const ComponentInfo*, TypeDescription> _members;
    LayoutCache _layouts;
    std::vector<Script> _taken;
    std::unordered_map<Slot, Script> _held;
    /// By script and field.
    std::map<std::string, Complaint> _complaints;
};

} // namespace tenon::detail
