// No engine at all: one plain loop over packed arrays, with no names, types or lifetimes.

#include "Peer.h"

namespace tenon::bench
{
namespace
{

constexpr auto DeltaTime = static_cast<float>(FrameSeconds);

class LimitPeer final : public Peer
{
public:
    explicit LimitPeer(const Scenario& scenario)
        : _rotations(scenario.GetObjects().size()), _scales(_rotations.size(), Vec3::One), _worlds(_rotations.size()),
          _lookups(scenario.GetLookupOrder())
    {
        for (const Spawn& spawn : scenario.GetObjects())
        {
            _positions.push_back(spawn.position);
            _velocities.push_back(spawn.velocity);
            _parents.push_back(spawn.parent);
            if (spawn.behaviour == Behaviour::Spin)
                _spins.push_back({spawn.index, spawn.velocity.y, 0});
        }
        UpdateTrees(0, _worlds.size());
    }

    void Replace(std::span<const Spawn> spawns) override
    {
        for (const Spawn& spawn : spawns)
        {
            _positions[spawn.index] = spawn.position;
            _velocities[spawn.index] = spawn.velocity;
            _rotations[spawn.index] = Quat::Identity;
            _scales[spawn.index] = Vec3::One;
        }
    }

    void Frame() override
    {
        for (Spin& spin : _spins)
        {
            spin.angle += spin.rate * DeltaTime;
            _rotations[spin.root] = Quat::AngleAxis(spin.angle, Vec3::Up);
            UpdateTrees(spin.root, spin.root + TreeSize);
        }
        if (!_spins.empty())
            return;
        for (std::size_t i = 0; i < _worlds.size(); ++i)
        {
            _positions[i] += _velocities[i] * DeltaTime;
            _worlds[i] = Matrix3x4::Compose(_positions[i], _rotations[i], _scales[i]);
        }
    }

    std::uint64_t Lookup() override
    {
        std::uint64_t sum = 0;
        for (const std::uint32_t object : _lookups)
            sum += BitsOf(_velocities[object]);
        return sum;
    }

    Matrix3x4 GetWorldMatrix(std::uint32_t index) override { return _worlds[index]; }

private:
    struct Spin
    {
        std::uint32_t root;
        float rate;
        float angle;
    };

    void UpdateTrees(std::size_t first, std::size_t end)
    {
        for (std::size_t i = first; i < end; ++i)
        {
            const Matrix3x4 local = Matrix3x4::Compose(_positions[i], _rotations[i], _scales[i]);
            _worlds[i] = _parents[i] != NoParent ? _worlds[_parents[i]] * local : local;
        }
    }

    std::vector<Quat> _rotations;
    std::vector<Vec3> _scales;
    std::vector<Matrix3x4> _worlds;
    std::vector<std::uint32_t> _lookups;
    std::vector<Vec3> _positions;
    std::vector<Vec3> _velocities;
    std::vector<std::uint32_t> _parents;
    std::vector<Spin> _spins;
};

} // namespace

std::unique_ptr<Peer> MakeLimitPeer(const Scenario& scenario)
{
    return scenario.GetWorkload() != Workload::Idle ? std::make_unique<LimitPeer>(scenario) : nullptr;
}

} // namespace tenon::bench
