#include <tenon/scene/Layers.h>

#include "PlayChanges.h"
#include "Spelling.h"
#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace
{

std::string& NameAt(int index)
{
    if (index < 0 || index >= LayerCount)
        throw Error(fmt::format("there is no layer {}: layers are from 0 to {}", index, LayerCount - 1));
    return detail::WorldState::Current().layerNames[static_cast<std::size_t>(index)];
}

} // namespace

int Layers::GetIndex(std::string_view name)
{
    const auto& names = detail::WorldState::Current().layerNames;
    const auto* found = std::ranges::find(names, name);
    return name.empty() || found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

const std::string& Layers::GetName(int index)
{
    return NameAt(index);
}

void Layers::SetName(int index, std::string_view name)
{
    Defer(
        [index, &slot = NameAt(index), text = std::string(name)]
        {
            detail::PlayChanges::Note(detail::WorldState::Current(), fmt::format("name of layer {}", index),
                                      [&slot, before = slot] { slot = before; });
            slot = text;
        });
}

std::uint32_t Layers::GetMask(std::initializer_list<std::string_view> names)
{
    std::uint32_t mask = 0;
    for (const std::string_view name : names)
    {
        if (const int index = GetIndex(name); index >= 0)
            mask |= 1U << static_cast<unsigned>(index);
        else
            Log::Error("no layer is named '{}'{}; layers are named in project.xml", name,
                       DidYouMean(name, detail::WorldState::Current().layerNames));
    }
    return mask;
}

} // namespace tenon
