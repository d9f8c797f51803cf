#include "Look.h"

#include "Ids.h"

#include <tenon/scene/Registration.h>

namespace tenon::detail
{
namespace
{

MaterialData MakeMaterial(const Color& color, float metallic, float roughness, bool placeholder)
{
    MaterialData material;
    material.baseColor = color;
    material.metallic = metallic;
    material.roughness = roughness;
    material.placeholder = placeholder;
    return material;
}

bool MayBePosed(const Look& look, const Poses* poses)
{
    return poses != nullptr && poses->models.contains(look.whole);
}

} // namespace

Look::Look(const RendererStyle& style, const MeshRenderer& user) : RendererStyle(style)
{
    isLook = true;
    isTessellated = std::ranges::count(passes, PassKind::Tessellation, &RenderPass::pass) > 0;
    isOutlined = std::ranges::count(passes, PassKind::Outline, &RenderPass::pass) > 0;
    FindParts(user);
    if (passes.empty())
        AddSteps({});
    for (const RenderPass& pass : passes)
        AddSteps(pass);
    reflects = !parts.empty() && std::ranges::any_of(steps, &Step::reflects);
    Measure();
}

void Look::Measure()
{
    Bounds bounds;
    float margin = 0;
    for (const Part& part : parts)
    {
        bounds.Encapsulate(AssetAccess::DataOf(*part.mesh)->bounds.Transformed(part.local));
        if (isTessellated)
            margin = std::max(margin, std::abs(MaterialOf(part, false).displacement));
    }
    box = {bounds.GetCenter(), margin, bounds.GetSize() / 2};
}

const MaterialData& Look::MaterialOf(const Part& part, bool inReflectingStep) const
{
    static const MaterialData plain;
    static const MaterialData mirror = MakeMaterial(Color::White, 1, 0.04f, false);
    // Two neutral tones, so that a missing shape shows against a floor whose material is missing too.
    static const MaterialData missingShape = MakeMaterial({1, 0.9f, 0.74f}, 0, 0.8f, true);
    if (isStandIn || part.mesh->IsPlaceholder())
        return missingShape;
    if (inReflectingStep && (part.material == nullptr || part.material->IsPlaceholder()))
        return mirror;
    return part.material != nullptr ? AssetAccess::DataOf(*part.material) : plain;
}

void Look::FindParts(const MeshRenderer& user)
{
    whole = UseAsset(model, user);
    if (whole != nullptr)
    {
        isStandIn = whole->IsPlaceholder();
        layout = AssetAccess::ShareDataOf(*whole);
        for (const ModelData::Part& part : layout->parts)
        {
            parts.push_back({UseAsset(whole->GetMesh(part.mesh), user),
                             UseAsset(whole->GetMaterial(part.material), user), part.matrix, 1 + part.firstJoint});
            if (part.skin >= 0)
                parts.back().skin = {layout, &layout->skins[static_cast<std::size_t>(part.skin)]};
        }
    }
    else if (const Mesh* single = UseAsset(mesh, user))
        parts.push_back({single, UseAsset(material, user), {}});
}

void Look::AddSteps(const RenderPass& pass)
{
    const bool usesMap = useEnvironmentMap || pass.pass == PassKind::EnvironmentMap;
    if (pass.pass == PassKind::Outline)
    {
        using enum DepthStencilState;
        const bool isRimOnly = pass.depthStencil == OutsideStencil;
        // A surface of its own that marked nothing would be painted over, so then the rim keeps off that surface.
        const bool usesMask =
            isRimOnly && (steps.empty() || std::ranges::count(steps, WriteStencil, &Step::depthStencil) > 0);
        if (!isRimOnly)
            steps.push_back({isTessellated ? MeshStyle::Tessellated : MeshStyle::Surface,
                             pass.depthStencil == WriteStencil ? WriteStencil : Default, usesMap});
        steps.push_back({isTessellated ? MeshStyle::TessellatedOutline : MeshStyle::Outline,
                         usesMask ? OutsideStencil : Default, false});
    }
    else if (pass.pass != PassKind::ShadowMap)
        steps.push_back({pass.pass == PassKind::Tessellation ? MeshStyle::Tessellated : MeshStyle::Surface,
                         pass.depthStencil, usesMap});
}

Matrix3x4 StandInMatrix(const Transform& transform)
{
    return Matrix3x4::Compose(transform.GetPosition() + transform.GetUp() / 2, transform.GetRotation(), Vec3::One);
}

void LookTable::Refresh(const Poses* poses)
{
    const auto isUnused = [](const std::shared_ptr<Look>& look) { return look.use_count() == 1; };
    if (std::ranges::any_of(_looks, isUnused))
    {
        std::erase_if(_shared, [&](const auto& entry) { return isUnused(_looks[entry.second->index]); });
        std::erase_if(_looks, isUnused);
    }
    for (std::uint32_t index = 0; index < _looks.size(); ++index)
    {
        _looks[index]->index = index;
        _looks[index]->mayBePosed = MayBePosed(*_looks[index], poses);
        _looks[index]->Measure();
    }
}

void LookTable::OnAssetsReloaded(WorldState& world)
{
    const auto giveOwnStyle = [](Slot slot)
    {
        auto& style = RendererAccess::StyleOf(static_cast<MeshRenderer&>(*ComponentAt(slot)));
        style = std::make_shared<RendererStyle>(*style);
        style->isLook = false;
    };
    if (const ComponentPool* pool = world.components.FindPool(TypeOf<MeshRenderer>()))
        pool->ForEachAlive(giveOwnStyle);
    _shared.clear();
}

void LookTable::Assign(const MeshRenderer& renderer, const Poses* poses)
{
    const RendererStyle& style = *RendererAccess::StyleOf(renderer);
    if (const auto known = _shared.find(style); known != _shared.end())
    {
        RendererAccess::StyleOf(renderer) = _looks[known->second->index];
        return;
    }
    auto look = std::make_shared<Look>(style, renderer);
    look->index = static_cast<std::uint32_t>(_looks.size());
    look->mayBePosed = MayBePosed(*look, poses);
    if (!look->reflects)
        _shared.emplace(style, look.get());
    RendererAccess::StyleOf(renderer) = _looks.emplace_back(std::move(look));
}

std::size_t LookTable::StyleHash::operator()(const RendererStyle& style) const
{
    return MixBits(std::hash<AssetRef<Mesh>>()(style.mesh) ^ MixBits(std::hash<AssetRef<Material>>()(style.material))) ^
           std::hash<AssetRef<Model>>()(style.model);
}

} // namespace tenon::detail
