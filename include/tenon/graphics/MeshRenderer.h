#pragma once

#include <tenon/core/Bounds.h>
#include <tenon/core/Color.h>
#include <tenon/graphics/RasterModes.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

enum class PassKind : std::uint8_t
{
    Default,
    /// The surface, and a rim around it. With the state OutsideStencil, only the rim.
    Outline,
    /// Cut finer near the camera, and moved by the material's height texture.
    Tessellation,
    /// As Default with SetUseEnvironmentMap.
    EnvironmentMap,
    /// Only the shadow.
    ShadowMap
};

struct RenderPass
{
    static void Reflect(TypeBuilder<RenderPass>& type);

    PassKind pass = PassKind::Default;
    DepthStencilState depthStencil = DepthStencilState::Default;

    bool operator==(const RenderPass&) const = default;
};

namespace detail
{

struct RendererAccess;

/// All that renderers must share to be drawn together.
struct RendererStyle
{
    AssetRef<Mesh> mesh;
    AssetRef<Material> material;
    AssetRef<Model> model;
    std::vector<RenderPass> passes;
    Color outlineColor{1, 0.8f, 0.1f};
    float outlineWidth = 3;
    FillMode fillMode = FillMode::Solid;
    CullMode cullMode = CullMode::Back;
    bool frontCounterClockwise = false;
    bool castShadows = true;
    bool receiveShadows = true;
    bool useEnvironmentMap = false;
    bool isFaded = false;
    /// Whether this is part of a Look, which has its assets found.
    bool isLook = false;

    bool operator==(const RendererStyle&) const = default;
};

std::shared_ptr<RendererStyle> DefaultRendererStyle();

} // namespace detail

/// Draws a mesh or a model where its object is. An asset that cannot be loaded is drawn as a chequered placeholder.
class MeshRenderer final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::MeshRenderer;
    static void Reflect(TypeBuilder<MeshRenderer>& type);

    /// A file, or Cube, Sphere, Cylinder, Capsule, Quad, Plane or Grid. With none, and no model, nothing is drawn.
    const AssetRef<Mesh>& GetMesh() const { return _style->mesh; }
    void SetMesh(const AssetRef<Mesh>& mesh) { Restyle(&Style::mesh, mesh); }
    /// With none, plain matt white.
    const AssetRef<Material>& GetMaterial() const { return _style->material; }
    void SetMaterial(const AssetRef<Material>& material) { Restyle(&Style::material, material); }
    /// Takes the place of the mesh and material.
    const AssetRef<Model>& GetModel() const { return _style->model; }
    void SetModel(const AssetRef<Model>& model) { Restyle(&Style::model, model); }

    /// Multiplies the material's base colour, and costs no draw call. An alpha below 1 makes any material transparent.
    Color GetColor() const { return _color; }
    void SetColor(const Color& color);

    FillMode GetFillMode() const { return _style->fillMode; }
    void SetFillMode(FillMode mode) { Restyle(&Style::fillMode, mode); }
    CullMode GetCullMode() const { return _style->cullMode; }
    void SetCullMode(CullMode mode) { Restyle(&Style::cullMode, mode); }
    bool IsFrontCounterClockwise() const { return _style->frontCounterClockwise; }
    void SetFrontCounterClockwise(bool reversed) { Restyle(&Style::frontCounterClockwise, reversed); }
    /// Transparent and additive surfaces never do.
    bool GetCastShadows() const { return _style->castShadows; }
    void SetCastShadows(bool casts) { Restyle(&Style::castShadows, casts); }
    bool GetReceiveShadows() const { return _style->receiveShadows; }
    void SetReceiveShadows(bool receives) { Restyle(&Style::receiveShadows, receives); }
    /// Reflects the scene around it, which is drawn again for the purpose. With no material it is a mirror.
    bool GetUseEnvironmentMap() const { return _style->useEnvironmentMap; }
    void SetUseEnvironmentMap(bool uses) { Restyle(&Style::useEnvironmentMap, uses); }

    /// It is drawn once for each, in order. None means one Default pass.
    const std::vector<RenderPass>& GetPasses() const { return _style->passes; }
    void SetPasses(const std::vector<RenderPass>& passes) { Restyle(&Style::passes, passes); }
    Color GetOutlineColor() const { return _style->outlineColor; }
    void SetOutlineColor(const Color& color) { Restyle(&Style::outlineColor, color); }
    float GetOutlineWidth() const { return _style->outlineWidth; }
    void SetOutlineWidth(float pixels) { Restyle(&Style::outlineWidth, pixels); }

    /// A box in the world that holds what it draws. Empty if it draws nothing.
    Bounds GetBounds() const;

private:
    friend struct detail::RendererAccess;

    using Style = detail::RendererStyle;

    template <class Value>
    void Restyle(Value Style::* field, const Value& value)
    {
        if (*_style.*field == value)
            return;
        Value kept = value;
        ChangeField(OwnStyle().*field, std::move(kept));
    }

    Style& OwnStyle();

    // Culling reads every renderer in every frame, so they are kept small.
    Color _color;
    /// Where it was last put among the static instances.
    mutable std::uint32_t _staticIndex = UINT32_MAX;
    /// Shared by all that are alike, except between a change and the next picture.
    mutable std::shared_ptr<Style> _style = detail::DefaultRendererStyle();
};

/// Makes a tree of objects like the model's own, with a MeshRenderer for each mesh, so that its parts can move.
/// Returns the root, which is named after the file; null if the reference is empty.
GameObject* InstantiateModel(const AssetRef<Model>& model, Transform* parent = nullptr);

} // namespace tenon
