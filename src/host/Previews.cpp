#include "Previews.h"

#include "AssetLocator.h"
#include "PackedColor.h"
#include "ScreenState.h"
#include "views/Shapes.h"
#include "views/Views.h"

#include <tenon/animation/Animator.h>
#include <tenon/assets/Model.h>
#include <tenon/assets/Texture.h>
#include <tenon/graphics/Camera.h>
#include <tenon/graphics/Light.h>
#include <tenon/graphics/MeshRenderer.h>
#include <tenon/graphics/ParticleSystem.h>
#include <tenon/graphics/Sky.h>
#include <tenon/scene/Lifetime.h>

namespace tenon::host
{
namespace
{

constexpr int MaxSide = 1024;
/// Samples across each pixel.
constexpr int Samples = 3;

/// `sample` takes a point from (0, 0) at the top left to (1, 1).
std::string Resample(int side, int samples, FunctionRef<Color(Vec2)> sample)
{
    std::string pixels;
    for (int pixel = 0; pixel < side * side; ++pixel)
    {
        Vec4 sum;
        for (int part = 0; part < samples * samples; ++part)
        {
            const int column = pixel % side * samples + part % samples;
            const int row = pixel / side * samples + part / samples;
            const Color color = sample(Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} /
                                       static_cast<float>(side * samples));
            sum = sum + Vec4{color.r, color.g, color.b, 1} * color.a;
        }
        const Vec3 mean = sum.Xyz() / std::max(sum.w, 1e-6f);
        const PackedColor packed =
            PackedColor::From({mean.x, mean.y, mean.z, sum.w / static_cast<float>(samples * samples)});
        pixels.append(std::bit_cast<std::array<char, 4>>(packed).data(), 4);
    }
    return pixels;
}

std::string PreviewTexture(const Texture& texture, int side)
{
    if (texture.IsPlaceholder() || texture.IsTarget())
        return {};
    const Vec2 size{static_cast<float>(texture.GetWidth()), static_cast<float>(texture.GetHeight())};
    const float longest = std::max(size.x, size.y);
    const auto sample = [&](Vec2 point)
    {
        const Vec2 texel = point * longest - (Vec2::One * longest - size) / 2;
        const bool isInside = texel.x >= 0 && texel.y >= 0 && texel.x < size.x && texel.y < size.y;
        return isInside ? texture.GetPixel(static_cast<int>(texel.x), static_cast<int>(texel.y)) : Color{0, 0, 0, 0};
    };
    return Resample(side, std::clamp(static_cast<int>(longest) / side, 1, 6), sample);
}

/// Null if there is nothing to draw.
GameObject* MakeSubject(const std::string& path, protocol::AssetPreview& preview)
{
    const detail::AssetKind kind = detail::KindOfFile(path);
    if (kind != detail::AssetKind::Model && kind != detail::AssetKind::Material)
        return path.ends_with(".prefab") ? Instantiate(AssetRef<Prefab>(path)) : nullptr;
    GameObject* subject = GameObject::Create();
    auto* renderer = subject->AddComponent<MeshRenderer>();
    if (kind == detail::AssetKind::Material)
    {
        renderer->SetMesh("Sphere");
        renderer->SetMaterial(path);
        return renderer->GetMaterial()->IsPlaceholder() ? nullptr : subject;
    }
    renderer->SetModel(path);
    if (renderer->GetModel()->IsPlaceholder())
        return nullptr;
    const auto* animator = subject->AddComponent<Animator>();
    preview.clips = animator->GetClipNames();
    preview.bones = animator->GetBoneNames();
    return subject;
}

/// From in front, a little above and to one side, as near as shows it all. Null if it draws nothing.
Camera* AimCamera(const GameObject& subject)
{
    constexpr float FieldOfView = 20;
    const Quat turn = Quat::Euler(22, 150, 0);
    // In the camera's axes.
    std::vector<Vec3> points;
    Bounds bounds;
    const auto add = [&](const Vec3& point) { bounds.Encapsulate(points.emplace_back(turn.Inverse() * point)); };
    ShapeFinder shapes(Matrix3x4::Compose({}, turn, Vec3::One));
    for (const Transform* part : subject.GetComponentsInChildren<Transform>())
        shapes.ForEach(*part->GetGameObject(), [&](const Shape& shape) { std::ranges::for_each(shape.points, add); });
    for (ParticleSystem* system : subject.GetComponentsInChildren<ParticleSystem>())
    {
        system->Simulate(0.7f);
        for (const Particle& particle : system->GetParticles())
            for (const float reach : {-0.5f, 0.5f})
                add(particle.position + turn * Vec3::One * (particle.size * reach));
    }
    const float size = bounds.GetSize().Length();
    if (!(size > 0 && std::isfinite(size)))
        return nullptr;

    const float slope = 0.92f * std::tan(FieldOfView / 2 * Mathf::Deg2Rad);
    float distance = size * 0.6f;
    for (const Vec3& point : points)
    {
        const Vec3 offset = point - bounds.GetCenter();
        distance = std::max(distance, std::max(std::abs(offset.x), std::abs(offset.y)) / slope - offset.z);
    }
    auto* camera = GameObject::Create()->AddComponent<Camera>();
    camera->GetTransform()->SetRotation(turn);
    camera->GetTransform()->SetPosition(turn * (bounds.GetCenter() + Vec3::Back * distance));
    camera->SetFieldOfView(FieldOfView);
    camera->SetNearClip(distance / 100);
    camera->SetFarClip(distance + size * 2);
    camera->SetClearMode(ClearMode::Color);
    camera->SetToneMapping(ToneMapping::None);
    camera->SetBloomIntensity(0);
    return camera;
}

void LightStudio()
{
    auto* key = GameObject::Create()->AddComponent<Light>();
    key->GetTransform()->SetEulerAngles({45, 115, 0});
    key->SetIntensity(0.8f);
    key->SetCastShadows(false);
    auto* sky = GameObject::Create()->AddComponent<Sky>();
    sky->SetZenithColor({0.62f, 0.65f, 0.7f});
    sky->SetHorizonColor({0.7f, 0.7f, 0.72f});
    sky->SetGroundColor({0.42f, 0.41f, 0.4f});
    sky->SetClouds(0);
}

/// Drawn on black and on white: what differs between the two is what shows through.
std::string Photograph(World& world, Camera& camera, int side, Renderer& renderer)
{
    const int size = side * Samples;
    auto& screen = detail::WorldState::Of(world).GetSystem<detail::ScreenState>();
    screen.width = screen.height = size;
    screen.quality = renderer.GetDefaultQuality();
    FrameBuilder builder;
    const auto drawOn = [&](const Color& ground)
    {
        camera.SetBackgroundColor(ground);
        const detail::ViewRequest eye = detail::DescribeView(camera, {0, 0, size, size});
        return renderer.Capture(builder.BuildFrom(eye, world, [](const detail::ViewContext&) {}), size, size);
    };
    const Image onBlack = drawOn(Color::Black);
    const Image onWhite = drawOn(Color::White);
    const auto sample = [&](Vec2 point)
    {
        const Vec2 place = point * static_cast<float>(size);
        const auto first = static_cast<std::size_t>(static_cast<int>(place.y) * size + static_cast<int>(place.x)) * 4;
        const auto lightIn = [first](const Image& image)
        { return PackedColor{image.rgba[first], image.rgba[first + 1], image.rgba[first + 2]}.Unpack().ToLinear(); };
        const Vec3 own = lightIn(onBlack);
        const Vec3 through = lightIn(onWhite) - own;
        const float alpha = std::max({1 - std::max({through.x, through.y, through.z}), own.x, own.y, own.z});
        // Less is the renderer's dithering.
        return alpha < 0.02f ? Color{0, 0, 0, 0} : Color::FromLinear(own / alpha, std::min(alpha, 1.0f));
    };
    return Resample(side, Samples, sample);
}

} // namespace

protocol::AssetPreview MakePreview(const Game& game, const protocol::PreviewAsset& request, Views& views)
{
    protocol::AssetPreview preview;
    preview.path = request.path;
    preview.side = std::clamp(request.side, 1, MaxSide);
    try
    {
        const std::unique_ptr<World> world = game.CreateWorld(EngineMode::Edit);
        if (detail::KindOfFile(request.path) == detail::AssetKind::Texture)
        {
            preview.pixels = PreviewTexture(*AssetRef<Texture>(request.path), preview.side);
            return preview;
        }
        LightStudio();
        const GameObject* subject = MakeSubject(request.path, preview);
        world->Tick(0);
        if (Camera* camera = subject != nullptr ? AimCamera(*subject) : nullptr)
            if (Renderer* renderer = views.FindRenderer())
                preview.pixels = Photograph(*world, *camera, preview.side, *renderer);
    }
    catch (...)
    {
        Log::Error("cannot preview '{}': {}", request.path, detail::DescribeException());
    }
    return preview;
}

} // namespace tenon::host
