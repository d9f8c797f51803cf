#include "ParticleDrawer.h"

#include "Builtins.h"
#include "ParticleCurves.h"
#include "ParticlePresets.h"
#include "ParticleSimulation.h"

namespace tenon::detail
{
namespace
{

/// For a preset that has no picture.
constexpr Color FlameColor{1, 0.55f, 0.15f, 0.2f};

const SharedTexture& SoftDot()
{
    static const SharedTexture dot = []
    {
        constexpr std::uint32_t Size = 64;
        auto texture = std::make_shared<TextureData>(TextureData{Size, Size, TexelFormat::Rgba8, false, false, {}});
        const auto offsetOf = [](std::uint32_t texel) { return static_cast<float>(texel) / (Size - 1) * 2 - 1; };
        for (std::uint32_t texel = 0; texel < Size * Size; ++texel)
        {
            const float inside = Mathf::Clamp01(1 - Vec2{offsetOf(texel % Size), offsetOf(texel / Size)}.Length());
            const std::uint8_t alpha = PackedColor::From({1, 1, 1, inside * inside * (3 - 2 * inside)}).a;
            texture->texels.insert(texture->texels.end(), {255, 255, 255, alpha});
        }
        return texture;
    }();
    return dot;
}

PackedColor Multiply(PackedColor a, PackedColor b)
{
    const auto times = [](unsigned x, unsigned y) { return static_cast<std::uint8_t>((x * y + 255) >> 8U); };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

struct Age
{
    float size;
    PackedColor color;
};

Age AgeAt(const ParticleSettings& settings, float life)
{
    return {Within(SizeOverLife(settings, life), 0), PackedColor::From(ColorOverLife(settings, life))};
}

template <class AgeOf>
void AppendSprites(const ParticleBuffer& particles, float frameCount, AgeOf ageOf, std::vector<Sprite>& sprites)
{
    for (std::size_t index = 0; index < particles.GetCount(); ++index)
    {
        const ParticleState state = particles.GetState(index);
        const ParticleTraits& traits = particles.GetTraits(index);
        const Age age = ageOf(state.life);
        sprites.push_back({state.position, traits.rotation + traits.turn * state.life,
                           Vec2::One * (traits.size * age.size), Multiply(traits.color, age.color),
                           static_cast<std::uint32_t>(static_cast<int>(state.life * frameCount))});
    }
}

Range AppendSprites(const ParticleSystem& system, std::vector<Sprite>& sprites)
{
    constexpr std::size_t Steps = 1024;
    const ParticleBuffer& particles = ParticleSimulation::Find(system)->GetParticles();
    const ParticleSettings& settings = SettingsInEffect(system);
    const auto frameCount = static_cast<float>(FrameCountOf(system.GetLook()));
    const std::size_t first = sprites.size();
    if (particles.GetCount() <= Steps)
    {
        AppendSprites(particles, frameCount, [&](float life) { return AgeAt(settings, life); }, sprites);
        return RangeFrom(first, sprites);
    }
    std::array<Age, Steps + 1> table;
    for (std::size_t step = 0; step <= Steps; ++step)
        table[step] = AgeAt(settings, static_cast<float>(step) / Steps);
    const auto lookUp = [&](float life) { return table[static_cast<std::size_t>(static_cast<int>(life * Steps))]; };
    AppendSprites(particles, frameCount, lookUp, sprites);
    return RangeFrom(first, sprites);
}

SpriteDraw Describe(const ParticleSystem& system, const ViewContext& view)
{
    const bool isPreset = system.GetPreset() != ParticlePreset::None;
    const bool hasPicture = FindSpriteTexture(system.GetLook(), system) != nullptr;
    MaterialOverrides overrides;
    if (isPreset)
        overrides = {BlendMode::Additive, true};
    if (!hasPicture)
        overrides.baseColorTexture = SoftDot();
    SpriteDraw draw = DescribeSprites(system.GetLook(), system, view, std::move(overrides));
    draw.world = ParticleSimulation::Find(system)->GetWorldMatrix();
    draw.color = isPreset && !hasPicture ? FlameColor : Color::White;
    return draw;
}

} // namespace

void ParticleDrawer::BeginFrame(const WorldState& world)
{
    _shown.clear();
    const auto add = [this](const ParticleSystem& system)
    {
        if (system.GetParticleCount() == 0)
            return;
        const ParticleSimulation& simulation = *ParticleSimulation::Find(system);
        float growth = 1;
        for (const CurveKey& key : SettingsInEffect(system).sizeOverLife)
            growth = std::max(growth, key.value);
        const Bounds centers = simulation.GetParticles().GetBounds().Transformed(simulation.GetWorldMatrix());
        // Far enough for the corner of one that is turned.
        _shown.push_back({&system, Widened(centers, simulation.GetParticles().GetLargestSize() * growth * 0.71f), {}});
    };
    ForEachLive<ParticleSystem>(world, add);
}

void ParticleDrawer::Draw(const ViewContext& view)
{
    for (Shown& shown : _shown)
    {
        if (!view.MaySee(*shown.system->GetGameObject(), shown.bounds))
            continue;
        SpriteDraw draw = Describe(*shown.system, view);
        const bool needsOrder = BlendOf(draw, view) == BlendMode::Transparent;
        if (shown.sprites.count == 0 || needsOrder)
            shown.sprites = AppendSprites(*shown.system, view.packet.sprites);
        if (needsOrder)
            _sorter.Sort(std::span(view.packet.sprites).last(shown.sprites.count), draw.world, view);
        draw.sprites = shown.sprites;
        QueueSprites(std::move(draw), shown.bounds.GetCenter(), view);
    }
}

} // namespace tenon::detail
