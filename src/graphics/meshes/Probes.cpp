#include "Probes.h"

namespace tenon::detail
{
namespace
{

constexpr std::uint32_t FaceCount = 6;
constexpr float NearClip = 0.05f;

SharedTexture MakeCube(std::uint32_t size)
{
    return std::make_shared<TextureData>(TextureData{size, size, TexelFormat::Rgba16F, true, true, {}});
}

} // namespace

std::span<const ViewRequest> Probes::Plan(const MeshList& list, std::span<const ViewRequest> cameras,
                                          const QualityBudget& budget)
{
    _faces.clear();
    _previous.swap(_probes);
    FindVisible(list, cameras);
    for (Probe& probe : _probes)
    {
        const auto old = std::ranges::find(_previous, probe.renderer, &Probe::renderer);
        const bool isKnown = old != _previous.end() && old->cube->width == budget.probeSize;
        probe.cube = isKnown ? old->cube : MakeCube(budget.probeSize);
        RendererAccess::LookOf(*probe.renderer).environment = probe.cube;
        for (std::uint32_t face = 0; face < FaceCount && !isKnown; ++face)
            AddFace(probe, face);
    }
    _previous.clear();

    while (!_probes.empty() && _faces.size() < budget.probeFacesPerFrame)
    {
        _turn = (_turn + 1) % (_probes.size() * FaceCount);
        AddFace(_probes[_turn / FaceCount], static_cast<std::uint32_t>(_turn % FaceCount));
    }
    return _faces;
}

void Probes::FindVisible(const MeshList& list, std::span<const ViewRequest> cameras)
{
    _probes.clear();
    const SphereList& spheres = list.GetSpheres();
    for (const std::uint32_t item : list.GetReflectors())
    {
        const MeshRenderer& renderer = list.GetRenderer(item);
        RendererAccess::LookOf(renderer).environment = nullptr;
        const Vec3 center{spheres.x[item], spheres.y[item], spheres.z[item]};
        const auto sees = [&](const ViewRequest& camera)
        { return camera.Shows(*renderer.GetGameObject()) && camera.GetFrustum().MaySee(center, spheres.radius[item]); };
        if (const auto camera = std::ranges::find_if(cameras, sees); camera != cameras.end())
            _probes.push_back({&renderer, center, Vec3::Distance(center, camera->view.eyePosition), &*camera, {}});
    }
    if (_probes.size() <= MaxProbes)
        return;
    std::ranges::nth_element(_probes, _probes.begin() + MaxProbes, {}, &Probe::distance);
    _probes.resize(MaxProbes);
}

void Probes::AddFace(const Probe& probe, std::uint32_t face)
{
    constexpr std::array<Vec3, FaceCount> Looks{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    constexpr std::array<Vec3, FaceCount> Ups{{{0, 1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {0, 1, 0}}};
    const Quat undo = Quat::LookRotation(Looks[face], Ups[face]).Inverse();
    const DepthRange depths{NearClip, Within(probe.camera->depths.farClip, 1)};
    const auto size = static_cast<int>(probe.cube->width);

    View& view = _faces.emplace_back(ViewRequest{{}, depths, probe.camera->layerMask, probe.renderer}).view;
    view.view = Matrix3x4::Compose(undo * -probe.center, undo, Vec3::One);
    view.projection = Matrix4x4::Perspective(90, 1, depths.nearClip, depths.farClip);
    view.eyePosition = probe.center;
    view.target = probe.cube;
    view.targetFace = face;
    view.viewport = {0, 0, size, size};
    view.clearMode = probe.camera->view.clearMode == ClearMode::Color ? ClearMode::Color : ClearMode::Sky;
    view.background = probe.camera->view.background;
    view.multisample = false;
}

} // namespace tenon::detail
