#pragma once

#include "AssetAccess.h"
#include "PacketDraws.h"
#include "Poses.h"
#include "SpherePlacing.h"
#include "WorldState.h"

#include <tenon/graphics/MeshRenderer.h>

namespace tenon::detail
{

/// A renderer's style with its assets found, shared by all that have it.
class Look : public RendererStyle
{
public:
    struct Part
    {
        const Mesh* mesh;
        /// Null for the default.
        const Material* material;
        Matrix3x4 local;
        /// As in MeshDraw, for when it is posed; a skin is then drawn in place of the mesh.
        std::uint32_t firstJoint = 0;
        std::shared_ptr<const MeshData> skin{};
    };

    /// One drawing of all the parts.
    struct Step
    {
        MeshStyle style;
        DepthStencilState depthStencil;
        bool reflects;
    };

    Look(const RendererStyle& style, const MeshRenderer& user);

    /// Meshes and materials may have changed since the last frame.
    void Measure();
    const MaterialData& MaterialOf(const Part& part, bool inReflectingStep) const;

    /// Holds all the parts, however they are displaced.
    LocalBox box;
    /// Its place in the LookTable.
    std::uint32_t index = 0;
    bool isStandIn = false;
    bool reflects = false;
    bool mayBePosed = false;
    bool isTessellated = false;
    bool isOutlined = false;

    /// Both are null unless the parts are a model's.
    const Model* whole = nullptr;
    std::shared_ptr<const ModelData> layout;
    std::vector<Part> parts;
    std::vector<Step> steps;
    /// For one that reflects, which is never shared: this frame's picture of its surroundings, or null.
    SharedTexture environment;

private:
    void FindParts(const MeshRenderer& user);
    void AddSteps(const RenderPass& pass);
};

/// A missing model's scale suits its units, which are unknown; a metre cube standing at its origin is always seen.
Matrix3x4 StandInMatrix(const Transform& transform);

/// The looks of one world.
class LookTable : public WorldSystem
{
public:
    /// Drops the unused, and numbers and measures the rest.
    void Refresh(const Poses* poses);
    /// Swaps a renderer's own style for the look that has the same.
    void Assign(const MeshRenderer& renderer, const Poses* poses);

    /// A model's parts may have changed.
    void OnAssetsReloaded(WorldState& world) override;

    std::size_t GetCount() const { return _looks.size(); }
    const Look& At(std::size_t index) const { return *_looks[index]; }

private:
    struct StyleHash
    {
        std::size_t operator()(const RendererStyle& style) const;
    };

    /// In the order first used, so that pictures do not depend on addresses.
    std::vector<std::shared_ptr<Look>> _looks;
    std::unordered_map<RendererStyle, Look*, StyleHash> _shared;
};

struct RendererAccess
{
    static std::shared_ptr<RendererStyle>& StyleOf(const MeshRenderer& renderer) { return renderer._style; }
    /// Once it has been assigned one.
    static Look& LookOf(const MeshRenderer& renderer) { return static_cast<Look&>(*renderer._style); }
    static std::uint32_t& StaticIndexOf(const MeshRenderer& renderer) { return renderer._staticIndex; }
};

} // namespace tenon::detail
