#pragma once

#include "Features.h"
#include "Layouts.h"
#include "Programs.h"
#include "ShaderData.h"
#include "UploadCache.h"

#include <map>

namespace tenon::gpu
{

/// In a view's light, alpha is how much of the background shows through.
enum class Blending : std::uint8_t
{
    Replace,
    /// Replaces the colour and makes alpha 0, which leaves the shader's alpha free to mean coverage.
    Cover,
    /// Colour comes multiplied by alpha, and alpha dims what is there, its alpha included.
    IntoScene,
    /// The same, but the alpha that is there stays.
    OverPicture,
    /// Leaves colour and alpha as they are.
    Keep
};

/// All that is fixed in a pipeline. Culling and the depth and stencil tests are set by commands.
struct PipelineKey
{
    Program program = Program::Mesh;
    Features features;
    VkFormat colorFormat = VK_FORMAT_UNDEFINED;
    VkFormat depthFormat = VK_FORMAT_UNDEFINED;
    Blending blending = Blending::Replace;
    bool wireframe = false;

    auto operator<=>(const PipelineKey&) const = default;
};

/// Makes each pipeline on first use.
class Pipelines
{
public:
    Pipelines(const Device& device, const Layouts& layouts) : _device(device), _layouts(layouts) {}

    /// A user's shader takes the place of Mesh.vert and Surface.frag, and its pipelines go when it does.
    VkPipeline Get(const PipelineKey& key, const std::shared_ptr<const ShaderData>& userShader = nullptr);
    void DropExpired(Graveyard& graveyard) { _users.DropExpired(graveyard); }

private:
    using Variants = std::map<PipelineKey, Owned<VkPipeline>>;

    const Device& _device;
    const Layouts& _layouts;
    Variants _engine;
    UploadCache<ShaderData, Variants> _users;
};

} // namespace tenon::gpu
