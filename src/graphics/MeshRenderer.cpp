#include <tenon/graphics/MeshRenderer.h>

#include "Builtins.h"
#include "meshes/Look.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& MeshRendererRegistration = detail::RegisterBuiltin<MeshRenderer>();

} // namespace

std::shared_ptr<detail::RendererStyle> detail::DefaultRendererStyle()
{
    static RendererStyle usual;
    // It owns nothing, so copies need no count.
    return {std::shared_ptr<void>(), &usual};
}

void RenderPass::Reflect(TypeBuilder<RenderPass>& type)
{
    type.Field("pass", &RenderPass::pass);
    type.Field("depthStencil", &RenderPass::depthStencil);
}

void MeshRenderer::Reflect(TypeBuilder<MeshRenderer>& type)
{
    using Self = MeshRenderer;
    type.RunInEditMode();
    type.Property<&Self::GetMesh, &Self::SetMesh>("mesh").Tooltip(
        "A file, or Cube, Sphere, Cylinder, Capsule, Quad, Plane or Grid");
    type.Property<&Self::GetMaterial, &Self::SetMaterial>("material");
    type.Property<&Self::GetModel, &Self::SetModel>("model").Tooltip("Takes the place of the mesh and material");
    type.Property<&Self::GetColor, &Self::SetColor>("color").Tooltip("Multiplies the material's");
    type.Property<&Self::GetFillMode, &Self::SetFillMode>("fillMode");
    type.Property<&Self::GetCullMode, &Self::SetCullMode>("cullMode")
        .Tooltip("The side of each triangle that is left out");
    type.Property<&Self::IsFrontCounterClockwise, &Self::SetFrontCounterClockwise>("frontCounterClockwise");
    type.Property<&Self::GetCastShadows, &Self::SetCastShadows>("castShadows");
    type.Property<&Self::GetReceiveShadows, &Self::SetReceiveShadows>("receiveShadows");
    type.Property<&Self::GetUseEnvironmentMap, &Self::SetUseEnvironmentMap>("useEnvironmentMap")
        .Tooltip("Reflects the scene around it");
    type.Property<&Self::GetPasses, &Self::SetPasses>("passes").Tooltip("None means one Default pass");
    type.Property<&Self::GetOutlineColor, &Self::SetOutlineColor>("outlineColor").Tooltip("For an Outline pass");
    type.Property<&Self::GetOutlineWidth, &Self::SetOutlineWidth>("outlineWidth").Range(0, 64).Tooltip("In pixels");
}

void MeshRenderer::SetColor(const Color& color)
{
    ChangeField(_color, color);
    Restyle(&Style::isFaded, color.a < 1);
}

MeshRenderer::Style& MeshRenderer::OwnStyle()
{
    detail::CheckWrite(detail::Node::Of(GetTransform()));
    if (_style->isLook || _style == detail::DefaultRendererStyle())
    {
        _style = std::make_shared<Style>(*_style);
        _style->isLook = false;
    }
    return *_style;
}

Bounds MeshRenderer::GetBounds() const
{
    const auto* poses = detail::WorldState::Of(*this).FindSystem<detail::Poses>();
    if (const detail::ModelPose* pose = poses != nullptr ? poses->find(*GetGameObject()) : nullptr)
        return pose->bounds.Transformed(GetTransform()->GetWorldMatrix());
    if (const Model* model = detail::UseAsset(_style->model, *this))
        return model->GetBounds().Transformed(model->IsPlaceholder() ? detail::StandInMatrix(*GetTransform())
                                                                     : GetTransform()->GetWorldMatrix());
    const Mesh* mesh = detail::UseAsset(_style->mesh, *this);
    return mesh != nullptr ? mesh->GetBounds().Transformed(GetTransform()->GetWorldMatrix()) : Bounds{};
}

} // namespace tenon
