#include "StaticInstances.h"

namespace tenon::detail
{

bool StaticInstances::Update(std::span<const MeshRenderer* const> renderers, std::span<const Matrix3x4* const> matrices,
                             std::size_t staticCount, FramePacket& packet)
{
    constexpr std::uint32_t FramesBetweenRebuilds = 60;
    _age = std::min(_age + 1, FramesBetweenRebuilds);
    const bool isDue = _age == FramesBetweenRebuilds && (_isOutdated || staticCount * 2 < _entries.size());
    if (isDue || staticCount > _entries.size() * 2)
    {
        auto list = std::make_shared<std::vector<MeshInstance>>();
        list->reserve(staticCount);
        for (std::size_t item = 0; item < renderers.size(); ++item)
        {
            if (!renderers[item]->GetGameObject()->IsStatic())
                continue;
            RendererAccess::StaticIndexOf(*renderers[item]) = static_cast<std::uint32_t>(list->size());
            list->push_back({*matrices[item], renderers[item]->GetColor()});
        }
        _entries = *list;
        _list = list->empty() ? nullptr : std::move(list);
        _age = 0;
        _isOutdated = false;
    }
    packet.staticInstances = _list;
    return _age == 0;
}

} // namespace tenon::detail
