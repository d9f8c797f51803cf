#pragma once

#include "Messages.h"
#include "TypeRegistry.h"

namespace tenon
{
class Game;
class World;
} // namespace tenon

namespace tenon::host
{

/// The script libraries that this process has loaded. Each can be gone back to, with other scripts left out.
class ScriptLibraries
{
public:
    /// Moves the world over to a library's scripts. If it is refused that is logged, and the old ones stay.
    /// `onLoaded` is called before any script is constructed.
    void Load(const protocol::LoadScripts& request, World& world, FunctionRef<void()> onLoaded);

    /// With the scripts that were left out.
    protocol::Schema Describe(const Game& game) const;

private:
    std::map<std::string, detail::TypeRegistry::Names> _loaded;
    std::vector<const detail::ComponentInfo*> _excluded;
};

} // namespace tenon::host
