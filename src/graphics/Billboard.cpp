#include <tenon/graphics/Billboard.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& BillboardRegistration = detail::RegisterBuiltin<Billboard>();

} // namespace

void BillboardInstance::Reflect(TypeBuilder<BillboardInstance>& type)
{
    type.Field("position", &BillboardInstance::position);
    type.Field("scale", &BillboardInstance::scale).Range(0, 1e6);
    type.Field("color", &BillboardInstance::color);
    type.Field("frame", &BillboardInstance::frame).Range(0, 65535).Tooltip("The cell of the sheet");
}

void BillboardScatter::Reflect(TypeBuilder<BillboardScatter>& type)
{
    type.Field("count", &BillboardScatter::count).Range(0, 2e6);
    type.Field("area", &BillboardScatter::area).Tooltip("Along the object's X and Z");
    type.Field("seed", &BillboardScatter::seed);
    type.Field("sizeVariation", &BillboardScatter::sizeVariation).Range(0, 1);
    type.Field("shadeVariation", &BillboardScatter::shadeVariation).Range(0, 1);
    type.Field("terrain", &BillboardScatter::terrain).Tooltip("The ground that they stand on");
    type.Field("maxSlope", &BillboardScatter::maxSlope).Range(0, 90).Tooltip("Of that ground, in degrees");
    type.Field("minHeight", &BillboardScatter::minHeight).Range(0, 1).Tooltip("As a share of its full height");
    type.Field("maxHeight", &BillboardScatter::maxHeight).Range(0, 1);
    type.Field("densityMap", &BillboardScatter::densityMap).Tooltip("Over the area; its red is the share that is kept");
}

void Billboard::Reflect(TypeBuilder<Billboard>& type)
{
    type.RunInEditMode();
    type.Embed(&Billboard::_look);
    type.Field("color", &Billboard::_color);
    type.Field("size", &Billboard::_size).Tooltip("In metres");
    type.Field("pivot", &Billboard::_pivot).Tooltip("The point of the picture at its position, from the bottom left");
    type.Field("facing", &Billboard::_facing);
    type.Field("frame", &Billboard::_frame).Range(0, 65535).Tooltip("The cell of the sheet");
    type.Field("sway", &Billboard::_sway).Range(0, 1).Tooltip("How far the top waves, as a share of the height");
    type.Field("maxDistance", &Billboard::_maxDistance).Range(0, 1e9).Tooltip("From the camera. Zero is no limit");
    type.Property<&Billboard::GetInstances, &Billboard::SetInstances>("instances");
    type.Field("scatter", &Billboard::_scatter);
}

void Billboard::SetInstances(std::vector<BillboardInstance> instances)
{
    ChangeField(_instances, std::move(instances));
    _cache = nullptr;
}

} // namespace tenon
