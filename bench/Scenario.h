#pragma once

#include <tenon/core/Matrix.h>

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tenon::bench
{

enum class Workload : std::uint8_t
{
    Update,
    Mixed,
    Aged,
    Hierarchy,
    Sparse,
    Idle,
    Lookup,
    Churn
};

inline constexpr std::array<std::string_view, 8> WorkloadNames{"update", "mixed", "aged",   "hierarchy",
                                                               "sparse", "idle",  "lookup", "churn"};

inline constexpr double FrameSeconds = 1.0 / 60;
inline constexpr int MoverTypes = 8;
inline constexpr std::uint32_t TreeSize = 100;
inline constexpr std::uint32_t NoParent = UINT32_MAX;

enum class Behaviour : std::uint8_t
{
    None,
    /// Adds velocity × dt to its position.
    Move,
    /// Turns about Y, by velocity.y degrees a second.
    Spin,
    /// Overrides only Start, where it steps by its velocity once.
    Idle
};

struct Spawn
{
    std::string name;
    /// Which of the scenario's objects this is, or replaces.
    std::uint32_t index = 0;
    /// An earlier object.
    std::uint32_t parent = NoParent;
    Behaviour behaviour = Behaviour::None;
    int moverType = 0;
    Vec3 position;
    Vec3 velocity;
};

/// Calls `use` with a std::integral_constant for one of the mover types.
template <class Use>
void WithMoverType(int type, Use use)
{
    [&]<int... Types>(std::integer_sequence<int, Types...>)
    {
        static_cast<void>(((type == Types && (use(std::integral_constant<int, Types>{}), true)) || ...));
    }(std::make_integer_sequence<int, MoverTypes>{});
}

/// What every peer is given to do. It is drawn from a fixed seed, outside the timed code.
class Scenario
{
public:
    Scenario(Workload workload, std::uint32_t objectCount);

    Workload GetWorkload() const { return _workload; }
    const std::vector<Spawn>& GetObjects() const { return _objects; }
    /// Every index once, shuffled; empty unless the workload is Lookup.
    const std::vector<std::uint32_t>& GetLookupOrder() const { return _lookupOrder; }

    /// New objects for a random tenth of the indices, in random order.
    std::vector<Spawn> DrawReplacements();

private:
    Spawn Draw(std::uint32_t index);

    Workload _workload;
    std::mt19937 _random{1};
    std::vector<Spawn> _objects;
    std::vector<std::uint32_t> _lookupOrder;
    std::vector<std::uint32_t> _victims;
};

} // namespace tenon::bench
