#include "Sky.h"

#include "Reflections.h"

namespace tenon::gpu
{
namespace
{

constexpr std::size_t AmbientVectors = 17;

/// The twin of Rays in Sky.vert.
struct SkyRays
{
    Vec4 topLeft;
    Vec4 across;
    Vec3 down;
    float radiansPerPixel = 0;
};

SkyRays AimRays(const View& view, const ViewUniforms& uniforms)
{
    // Parallel rays would all see one colour, so a view without perspective gets the sky of one with it.
    const float aspect = uniforms.inverseSize.y / uniforms.inverseSize.x;
    const Matrix4x4 projection = IsOrthographic(view) ? Matrix4x4::Perspective(60, aspect, 1, 2) : view.projection;
    const Vec4& x = projection.rows[0];
    const Vec4& y = projection.rows[1];
    const Vec3 right = uniforms.right / x.x;
    const Vec3 up = uniforms.up / y.y;
    return {{uniforms.forward - right * (1 + x.z) + up * (1 - y.z), 0},
            {right * 2, 0},
            up * -2,
            2 * uniforms.inverseSize.y / std::abs(y.y)};
}

} // namespace

Sky::Sky(const Device& device)
    : _ambient(device, AmbientVectors * sizeof(Vec4),
               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Access::GpuOnly)
{
}

bool Sky::Update(const Recording& recording)
{
    const FramePacket& packet = recording.packet;
    const SharedTexture& texture = packet.sky.texture;
    const SkyUniforms uniforms = DescribeSky(packet);
    const bool isCube = texture && texture->isCube;
    const bool isPanorama = texture && !isCube;
    _features = recording.quality.features.Only(Feature::MediumOrBetter)
                    .With(Feature::PicturedSky, texture != nullptr)
                    .With(Feature::SkyCube, isCube)
                    .With(Feature::SkyPanorama, isPanorama)
                    .With(Feature::Clouds, uniforms.cloudCover > 0);

    TextureStore& textures = recording.kit.textures;
    const Sampling sampling{.wrap = TextureWrap::Repeat, .blendsMipmaps = recording.quality.blendsMipmaps};
    const Descriptor panorama =
        recording.Sample((isPanorama ? textures.Get(texture) : textures.GetWhite()).GetView(), sampling);
    const Descriptor cube =
        recording.Sample((isCube ? textures.Get(texture) : textures.GetBlackCube()).GetView(), sampling);
    _backdropSet = recording.MakeMaterialSet(BytesOf(uniforms), {panorama, cube, recording.SampleNoise()});
    if (IsLitBy(packet, uniforms))
        return false;

    Relight(recording, {recording.frame.stream.Push(BytesOf(uniforms)), panorama, cube});
    _lit = {uniforms, packet.quality, texture};
    return true;
}

bool Sky::IsLitBy(const FramePacket& packet, const SkyUniforms& uniforms) const
{
    const SharedTexture& texture = packet.sky.texture;
    return _lit && _lit->uniforms == uniforms && _lit->quality == packet.quality && _lit->texture.lock() == texture &&
           !(texture && texture->isTarget);
}

void Sky::Relight(const Recording& recording, const ComputeInputs& sky)
{
    const VkCommandBuffer commands = recording.commands;
    const std::uint32_t side = recording.quality.skySide;
    if (_reflections.GetSpec().size.width != side)
        recording.kit.graveyard.Bury(std::exchange(_reflections, {recording.kit.device, DescribeReflectionCube(side)}));

    constexpr std::uint32_t GroupSide = 8;
    const ImageView sharp = _reflections.GetLevel(0);
    ComputeInputs inputs = sky;
    inputs.target = sharp;
    Transition(commands, sharp, AsReadByShaders.Discarded(), AsComputeOutput);
    Dispatch(recording, {Program::SkyCapture, _features}, inputs, {side / GroupSide, side / GroupSide, 6});
    Transition(commands, sharp, AsComputeOutput, AsReadByShaders);
    FilterReflections(recording, _reflections, _features);

    inputs.cube = recording.Sample(_reflections.GetView(), {.blendsMipmaps = false});
    inputs.results = _ambient;
    Barrier(commands, AsReadByShaders, AsComputeOutput);
    Dispatch(recording, {Program::Ambient, _features.Only(Feature::PicturedSky, Feature::MediumOrBetter)}, inputs,
             {1, 1, 1});
    Barrier(commands, AsComputeOutput, AsReadByShaders);
}

void Sky::DrawBackdrop(const Recording& recording, PipelineKey pass, const View& view,
                       const ViewUniforms& uniforms) const
{
    const VkCommandBuffer commands = recording.commands;
    pass.program = Program::Sky;
    pass.features = pass.features.Only(Feature::Fog, Feature::SkyColoredFog, Feature::Multisampled) | _features;
    recording.BindPipeline(pass);
    recording.BindSet(Layouts::MaterialSet, _backdropSet);
    recording.PushConstants(BytesOf(AimRays(view, uniforms)));
    vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
    vkCmdSetDepthTestEnable(commands, VK_TRUE);
    vkCmdSetDepthWriteEnable(commands, VK_FALSE);
    vkCmdSetStencilTestEnable(commands, VK_FALSE);
    vkCmdDraw(commands, 3, 1, 0, 0);
}

} // namespace tenon::gpu
