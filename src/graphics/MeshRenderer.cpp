#include <tenon/graphics/MeshRenderer.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& Registration = detail::RegisterBuiltin<MeshRenderer>();

} // namespace

void MeshRenderer::Reflect(TypeBuilder<MeshRenderer>& type)
{
    type.RunInEditMode();
    type.Field("mesh", &MeshRenderer::_mesh).Tooltip("Cube, Sphere, Cylinder, Capsule, Quad, Plane or Grid");
    type.Field("material", &MeshRenderer::_material);
    type.Field("model", &MeshRenderer::_model).Tooltip("Takes the place of the mesh and material");
    type.Field("color", &MeshRenderer::_color);
    type.Field("fillMode", &MeshRenderer::_fillMode);
    type.Field("cullMode", &MeshRenderer::_cullMode).Tooltip("The side of each triangle that is left out");
    type.Field("frontCounterClockwise", &MeshRenderer::_frontCounterClockwise);
}

} // namespace tenon
