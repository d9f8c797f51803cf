#include "Scenario.h"

#include <algorithm>
#include <numeric>

namespace tenon::bench
{

Scenario::Scenario(Workload workload, std::uint32_t objectCount) : _workload(workload), _victims(objectCount)
{
    _objects.reserve(objectCount);
    for (std::uint32_t index = 0; index < objectCount; ++index)
        _objects.push_back(Draw(index));
    std::iota(_victims.begin(), _victims.end(), 0);
    std::ranges::shuffle(_victims, _random);
    if (workload == Workload::Lookup)
        _lookupOrder = _victims;
}

std::vector<Spawn> Scenario::DrawReplacements()
{
    std::ranges::shuffle(_victims, _random);
    std::vector<Spawn> replacements;
    for (std::size_t i = 0; i < _victims.size() / 10; ++i)
        replacements.push_back(Draw(_victims[i]));
    return replacements;
}

Spawn Scenario::Draw(std::uint32_t index)
{
    std::uniform_real_distribution<float> real(-10, 10);
    Spawn spawn;
    spawn.name = "Object " + std::to_string(index);
    spawn.index = index;
    spawn.position = {real(_random), real(_random), real(_random)};
    spawn.velocity = {real(_random), real(_random), real(_random)};
    if (_workload == Workload::Hierarchy || _workload == Workload::Sparse)
    {
        const std::uint32_t place = index % TreeSize;
        if (place > 0)
            spawn.parent = index - place + (place - 1) / 3;
        else if (_workload == Workload::Hierarchy || index / TreeSize % 100 == 0)
            spawn.behaviour = Behaviour::Spin;
    }
    else
        spawn.behaviour = _workload == Workload::Idle ? Behaviour::Idle : Behaviour::Move;
    if (_workload == Workload::Mixed || _workload == Workload::Aged)
        spawn.moverType = static_cast<int>(_random() % MoverTypes);
    return spawn;
}

} // namespace tenon::bench
