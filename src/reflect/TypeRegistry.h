#pragma once

#include "Diagnostics.h"

#include <tenon/reflect/Description.h>

#include <deque>
#include <map>

namespace tenon::detail
{

/// The engine's side of ComponentFactory. Types stay for the life of the process, and never move.
class TypeRegistry
{
public:
    static TypeRegistry& GetInstance();

    /// Fields that files could not hold are left out, and a name that is taken stays with its first type.
    const ComponentInfo& Add(ComponentInfo type);

    const ComponentInfo* Find(std::string_view name) const;
    const ComponentInfo* Find(const std::type_info& cppType) const;

    /// Frees the scripts' names for another project's. No World may still have one of them.
    void ForgetScripts();

    /// Built-ins in ComponentType order, then scripts by name.
    std::vector<const ComponentInfo*> GetAll() const;
    /// " (did you mean ...?)", or nothing.
    std::string Suggest(std::string_view name) const;

    /// Types register as their library loads, where nothing can be thrown. Their faults wait here for whoever
    /// loaded it, or for the next World to log them.
    Diagnostics& GetProblems() { return _problems; }

private:
    std::deque<ComponentInfo> _types;
    std::map<std::string, const ComponentInfo*, std::less<>> _byName;
    Diagnostics _problems;
};

} // namespace tenon::detail
