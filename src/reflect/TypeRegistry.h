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
    /// What names mean: a library's scripts come and go with this.
    struct Names
    {
        std::map<std::string, const ComponentInfo*, std::less<>> types;
        /// How to register each script that waits for its first use.
        std::map<std::string, const ComponentInfo& (*)(), std::less<>> offers;
    };

    static TypeRegistry& GetInstance();

    /// Fields that files could not hold are left out, and a name that is taken stays with its first type.
    const ComponentInfo& Add(ComponentInfo type);

    const ComponentInfo* Find(std::string_view name) const;
    const ComponentInfo* Find(const std::type_info& cppType) const;

    void Offer(const std::type_info& cppType, const ComponentInfo& (*registerIt)());
    /// Also registers one that was only offered.
    const ComponentInfo* FindOrAccept(std::string_view name);

    /// Frees the scripts' names for another library's, and returns the names as they were. A World that still has one
    /// of those scripts needs RebuildScripts, or else Restore.
    Names ForgetScripts();
    void Restore(Names names) { _names = std::move(names); }

    /// Built-ins in ComponentType order, then scripts by name.
    std::vector<const ComponentInfo*> GetAll() const;
    /// " (did you mean ...?)", or nothing.
    std::string Suggest(std::string_view name) const;

    /// Types register as their library loads, where nothing can be thrown. Their faults wait here for whoever
    /// loaded it, or for the next World to log them.
    Diagnostics& GetProblems() { return _problems; }

private:
    std::uint16_t IndexFor(const ComponentInfo& type);

    std::deque<ComponentInfo> _types;
    Names _names;
    /// A name keeps its index from one library to the next.
    std::map<std::string, std::uint16_t> _indices;
    Diagnostics _problems;
};

} // namespace tenon::detail
