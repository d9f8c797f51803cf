// EnTT as an expert would use it: an owning group for the transform's parts, and cached storages for the rest.

#include "Peer.h"

#if __has_include(<entt/entity/registry.hpp>)

#include <entt/config/version.h>
#include <entt/entity/registry.hpp>

namespace tenon::bench
{
namespace
{

// clang-format off
struct Name { std::string value; };
struct Position { Vec3 value; };
struct Rotation { Quat value; };
struct Scale { Vec3 value = Vec3::One; };
struct WorldMatrix { Matrix3x4 value; };
struct Parent { entt::entity value; };
template <int Type> struct Velocity { Vec3 value; };
struct Spin { float rate; float angle; };
/// A spinning root's tree, parents first.
struct Subtree { std::vector<entt::entity> nodes; };
// clang-format on

constexpr auto DeltaTime = static_cast<float>(FrameSeconds);

/// The group also owns `Extra`, where every entity has it.
template <class... Extra>
class EnttPeer final : public Peer
{
public:
    explicit EnttPeer(const Scenario& scenario)
        : _isSparse(scenario.GetWorkload() == Workload::Sparse), _entities(scenario.GetObjects().size())
    {
        _registry.create(_entities.begin(), _entities.end());
        for (const std::uint32_t index : scenario.GetLookupOrder())
            _lookups.push_back(_entities[index]);
        const std::vector<Spawn>& spawns = scenario.GetObjects();
        // A group is walked from its newest entity, so in a hierarchy children are added first.
        if constexpr (IsHierarchy)
        {
            std::for_each(spawns.rbegin(), spawns.rend(), [this](const Spawn& spawn) { Equip(spawn); });
            UpdateAllMatrices();
        }
        else
            std::ranges::for_each(spawns, [this](const Spawn& spawn) { Equip(spawn); });
    }

    void Replace(std::span<const Spawn> spawns) override
    {
        // In bulk, which goes through one storage at a time.
        _batch.clear();
        for (const Spawn& spawn : spawns)
            _batch.push_back(_entities[spawn.index]);
        _registry.destroy(_batch.begin(), _batch.end());
        for (const Spawn& spawn : spawns)
        {
            _entities[spawn.index] = _registry.create();
            Equip(spawn);
        }
    }

    void Frame() override
    {
        if constexpr (IsHierarchy)
            Turn();
        else if constexpr (sizeof...(Extra) > 0)
            _group.each([](Position& position, const Rotation&, const Scale&, const WorldMatrix&,
                           const Velocity<0>& velocity) { position.value += velocity.value * DeltaTime; });
        else
            [this]<int... Types>(std::integer_sequence<int, Types...>)
            { (this->template Move<Types>(), ...); }(std::make_integer_sequence<int, MoverTypes>{});

        if (_isSparse)
            UpdateTurnedTrees();
        else
            UpdateAllMatrices();
    }

    std::uint64_t Lookup() override
    {
        const auto& velocities = _registry.storage<Velocity<0>>();
        std::uint64_t sum = 0;
        for (const entt::entity object : _lookups)
            sum += BitsOf(velocities.get(object).value);
        return sum;
    }

    Matrix3x4 GetWorldMatrix(std::uint32_t index) override { return _worlds.get(_entities[index]).value; }

private:
    static constexpr bool IsHierarchy = (std::is_same_v<Extra, Parent> || ...);

    void Equip(const Spawn& spawn)
    {
        const entt::entity entity = _entities[spawn.index];
        _names.emplace(entity, spawn.name);
        _positions.emplace(entity, spawn.position);
        _rotations.emplace(entity);
        _scales.emplace(entity);
        _worlds.emplace(entity);
        if constexpr (IsHierarchy)
        {
            _registry.emplace<Parent>(entity, spawn.parent != NoParent ? _entities[spawn.parent] : entt::null);
            if (spawn.behaviour != Behaviour::Spin)
                return;
            _registry.emplace<Spin>(entity, spawn.velocity.y, 0.0f);
            const auto tree = std::span(_entities).subspan(spawn.index, TreeSize);
            _registry.emplace<Subtree>(entity, std::vector(tree.begin(), tree.end()));
        }
        else if constexpr (sizeof...(Extra) > 0)
            (std::get<entt::storage_for_t<Extra>&>(_extras).emplace(entity, spawn.velocity), ...);
        else
            WithMoverType(spawn.moverType,
                          [&](auto type) { _registry.emplace<Velocity<type>>(entity, spawn.velocity); });
    }

    template <int Type>
    void Move()
    {
        for (auto [entity, velocity] : _registry.storage<Velocity<Type>>().each())
            _positions.get(entity).value += velocity.value * DeltaTime;
    }

    void Turn()
    {
        for (auto [entity, spin] : _registry.storage<Spin>().each())
        {
            spin.angle += spin.rate * DeltaTime;
            _rotations.get(entity).value = Quat::AngleAxis(spin.angle, Vec3::Up);
        }
    }

    void UpdateMatrix(const Position& position, const Rotation& rotation, const Scale& scale, WorldMatrix& world,
                      [[maybe_unused]] const Extra&... extra)
    {
        const Matrix3x4 local = Matrix3x4::Compose(position.value, rotation.value, scale.value);
        if constexpr (IsHierarchy)
        {
            const entt::entity parent = (extra.value, ...);
            world.value = parent != entt::null ? _worlds.get(parent).value * local : local;
        }
        else
            world.value = local;
    }

    void UpdateAllMatrices()
    {
        _group.each([this](const Position& position, const Rotation& rotation, const Scale& scale, WorldMatrix& world,
                           const Extra&... extra) { UpdateMatrix(position, rotation, scale, world, extra...); });
    }

    void UpdateTurnedTrees()
    {
        for (const Subtree& tree : _registry.storage<Subtree>())
        {
            for (const entt::entity node : tree.nodes)
            {
                // The group keeps its storages in step, so one look-up serves them all.
                const auto at = static_cast<std::ptrdiff_t>(_positions.index(node));
                UpdateMatrix(_positions.rbegin()[at], _rotations.rbegin()[at], _scales.rbegin()[at],
                             _worlds.rbegin()[at], std::get<entt::storage_for_t<Extra>&>(_extras).rbegin()[at]...);
            }
        }
    }

    bool _isSparse;
    entt::registry _registry;
    decltype(std::declval<entt::registry&>().group<Position, Rotation, Scale, WorldMatrix, Extra...>()) _group =
        _registry.group<Position, Rotation, Scale, WorldMatrix, Extra...>();
    entt::storage_for_t<Name>& _names = _registry.storage<Name>();
    entt::storage_for_t<Position>& _positions = _registry.storage<Position>();
    entt::storage_for_t<Rotation>& _rotations = _registry.storage<Rotation>();
    entt::storage_for_t<Scale>& _scales = _registry.storage<Scale>();
    entt::storage_for_t<WorldMatrix>& _worlds = _registry.storage<WorldMatrix>();
    std::tuple<entt::storage_for_t<Extra>&...> _extras{_registry.storage<Extra>()...};
    std::vector<entt::entity> _entities;
    std::vector<entt::entity> _lookups;
    std::vector<entt::entity> _batch;
};

/// For churn, where a group's bookkeeping costs more than it saves. Storages that gain and lose the same entities in
/// the same order stay in step by themselves, so they can be changed in bulk and walked side by side.
class EnttChurnPeer final : public Peer
{
public:
    explicit EnttChurnPeer(const Scenario& scenario) : _entities(scenario.GetObjects().size())
    {
        Create(scenario.GetObjects());
    }

    void Replace(std::span<const Spawn> spawns) override
    {
        _batch.clear();
        for (const Spawn& spawn : spawns)
            _batch.push_back(_entities[spawn.index]);
        const auto eraseFrom = [this](auto&... storages) { (storages.erase(_batch.begin(), _batch.end()), ...); };
        eraseFrom(_names, _positions, _rotations, _scales, _worlds, _velocities, _pool);
        Create(spawns);
    }

    void Frame() override
    {
        auto velocity = _velocities.begin();
        for (Position& position : _positions)
            position.value += velocity++->value * DeltaTime;

        auto position = _positions.begin();
        auto rotation = _rotations.begin();
        auto scale = _scales.begin();
        for (WorldMatrix& world : _worlds)
            world.value = Matrix3x4::Compose(position++->value, rotation++->value, scale++->value);
    }

    std::uint64_t Lookup() override { throw std::logic_error("this peer is for churn alone"); }
    Matrix3x4 GetWorldMatrix(std::uint32_t index) override { return _worlds.get(_entities[index]).value; }

private:
    void Create(std::span<const Spawn> spawns)
    {
        _batch.resize(spawns.size());
        _pool.generate(_batch.begin(), _batch.end());
        _rotations.insert(_batch.begin(), _batch.end());
        _scales.insert(_batch.begin(), _batch.end());
        _worlds.insert(_batch.begin(), _batch.end());
        for (std::size_t i = 0; i < spawns.size(); ++i)
        {
            _entities[spawns[i].index] = _batch[i];
            _names.emplace(_batch[i], spawns[i].name);
            _positions.emplace(_batch[i], spawns[i].position);
            _velocities.emplace(_batch[i], spawns[i].velocity);
        }
    }

    entt::storage<entt::entity> _pool;
    entt::storage<Name> _names;
    entt::storage<Position> _positions;
    entt::storage<Rotation> _rotations;
    entt::storage<Scale> _scales;
    entt::storage<WorldMatrix> _worlds;
    entt::storage<Velocity<0>> _velocities;
    std::vector<entt::entity> _entities;
    std::vector<entt::entity> _batch;
};

} // namespace

std::unique_ptr<Peer> MakeEnttPeer(const Scenario& scenario)
{
    switch (scenario.GetWorkload())
    {
    case Workload::Idle: return nullptr;
    case Workload::Churn: return std::make_unique<EnttChurnPeer>(scenario);
    case Workload::Mixed:
    case Workload::Aged: return std::make_unique<EnttPeer<>>(scenario);
    case Workload::Hierarchy:
    case Workload::Sparse: return std::make_unique<EnttPeer<Parent>>(scenario);
    default: return std::make_unique<EnttPeer<Velocity<0>>>(scenario);
    }
}

std::string_view GetEnttVersion()
{
    return ENTT_VERSION;
}

} // namespace tenon::bench

#else

std::unique_ptr<tenon::bench::Peer> tenon::bench::MakeEnttPeer(const Scenario& /*scenario*/)
{
    return nullptr;
}

std::string_view tenon::bench::GetEnttVersion()
{
    return {};
}

#endif
