#pragma once

#include "Scenario.h"

#include <bit>
#include <memory>
#include <span>

namespace tenon::bench
{

/// One design's way of running a scenario. It is made with the scenario's objects in place.
class Peer
{
public:
    virtual ~Peer() = default;

    /// Destroys the object at each spawn's index, and creates the spawn in its place.
    virtual void Replace(std::span<const Spawn> spawns) = 0;
    /// Scripts, then world matrices.
    virtual void Frame() = 0;
    /// Finds each object's script, in the scenario's lookup order, and adds up a field of them.
    virtual std::uint64_t Lookup() = 0;
    virtual Matrix3x4 GetWorldMatrix(std::uint32_t index) = 0;
};

/// What Lookup adds up: integers, so that the sum does not hold the loop back.
inline std::uint32_t BitsOf(const Vec3& velocity)
{
    return std::bit_cast<std::uint32_t>(velocity.x);
}

struct TenonSettings
{
    int threads = 1;
    /// For the movers of type 0: a kind that is declared parallel, or whose Update is private.
    bool parallel = false;
    bool privateHook = false;
};

// Each gives null where the design has no equivalent of the workload.
std::unique_ptr<Peer> MakeTenonPeer(const Scenario& scenario, const TenonSettings& settings = {});
std::unique_ptr<Peer> MakeClassicPeer(const Scenario& scenario);
std::unique_ptr<Peer> MakeEnttPeer(const Scenario& scenario);
std::unique_ptr<Peer> MakeLimitPeer(const Scenario& scenario);

/// Empty if the benchmark was built without EnTT.
std::string_view GetEnttVersion();

/// Registers the benchmark's scripts, and returns the library's entry point.
using TenonPeerMaker = void (*)(const Scenario&, const TenonSettings&, std::unique_ptr<Peer>& made);
TenonPeerMaker LoadTenonLibrary();

} // namespace tenon::bench
