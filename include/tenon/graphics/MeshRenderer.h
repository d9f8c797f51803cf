#pragma once

#include <tenon/core/Color.h>
#include <tenon/graphics/RasterModes.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

/// Draws a mesh where its object is. An asset that cannot be loaded is drawn as a chequered placeholder.
class MeshRenderer final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::MeshRenderer;
    static void Reflect(TypeBuilder<MeshRenderer>& type);

    /// Cube, Sphere, Cylinder, Capsule, Quad, Plane or Grid. With none, and no model, nothing is drawn.
    const AssetRef<Mesh>& GetMesh() const { return _mesh; }
    void SetMesh(AssetRef<Mesh> mesh) { ChangeField(_mesh, std::move(mesh)); }
    const AssetRef<Material>& GetMaterial() const { return _material; }
    void SetMaterial(AssetRef<Material> material) { ChangeField(_material, std::move(material)); }
    /// Takes the place of the mesh and material.
    const AssetRef<Model>& GetModel() const { return _model; }
    void SetModel(AssetRef<Model> model) { ChangeField(_model, std::move(model)); }

    Color GetColor() const { return _color; }
    void SetColor(const Color& color) { ChangeField(_color, color); }
    FillMode GetFillMode() const { return _fillMode; }
    void SetFillMode(FillMode mode) { ChangeField(_fillMode, mode); }
    CullMode GetCullMode() const { return _cullMode; }
    void SetCullMode(CullMode mode) { ChangeField(_cullMode, mode); }
    bool IsFrontCounterClockwise() const { return _frontCounterClockwise; }
    void SetFrontCounterClockwise(bool counterClockwise) { ChangeField(_frontCounterClockwise, counterClockwise); }

private:
    FillMode _fillMode = FillMode::Solid;
    CullMode _cullMode = CullMode::Back;
    bool _frontCounterClockwise = false;
    Color _color;
    AssetRef<Mesh> _mesh;
    AssetRef<Material> _material;
    AssetRef<Model> _model;
};

} // namespace tenon
