#include "Packets.h"

#include "BuiltinMeshes.h"

#include <numeric>

namespace tenon::test
{
namespace
{

template <class Item>
std::uint32_t SizeOf(const std::vector<Item>& items)
{
    return static_cast<std::uint32_t>(items.size());
}

Matrix3x4 LookAlong(const Vec3& eye, const Vec3& direction, const Vec3& up = Vec3::Up)
{
    return Matrix3x4::Compose(eye, Quat::LookRotation(direction, up), Vec3::One).Inverse();
}

} // namespace

FramePacket MakeFrontView(int width, int height)
{
    FramePacket packet;
    packet.lights = {{Vec3::Forward, Color::White}};
    packet.sky.ambientIntensity = 0;
    packet.sky.reflectionIntensity = 0;
    packet.sky.clouds = 0;
    packet.shadowMapSize = 256;
    packet.draws.reserve(64);
    packet.materials.reserve(64);
    packet.views.reserve(16);

    View& view = packet.views.emplace_back();
    view.eyePosition = {0, 0, -10};
    view.view = LookAlong(view.eyePosition, Vec3::Forward);
    view.projection = Matrix4x4::Orthographic(2, 1, 0.1f, 100);
    view.viewport = {0, 0, width, height};
    view.toneMapping = ToneMapping::None;
    return packet;
}

void LookFrom(View& view, const Vec3& eye, const Vec3& target, float verticalDegrees, const Vec3& up)
{
    const float aspect = static_cast<float>(view.viewport.width) / static_cast<float>(view.viewport.height);
    view.eyePosition = eye;
    view.view = LookAlong(eye, target - eye, up);
    view.projection = Matrix4x4::Perspective(verticalDegrees, aspect, 0.1f, 5000);
}

View& AddView(FramePacket& packet)
{
    View& view = packet.views.emplace_back(View(packet.views.back()));
    view.opaque = {SizeOf(packet.draws), 0};
    view.late = {};
    return view;
}

Draw& AppendDraw(FramePacket& packet, Draw draw)
{
    View& view = packet.views.back();
    ++(view.late.first > 0 ? view.late : view.opaque).count;
    return packet.draws.emplace_back(std::move(draw));
}

void BeginLateDraws(FramePacket& packet)
{
    // An empty draw, so that the late ones never begin at 0.
    AppendDraw(packet, LineDraw{});
    packet.views.back().late.first = SizeOf(packet.draws);
}

std::uint32_t AddMaterial(FramePacket& packet, const MaterialData& material)
{
    packet.materials.push_back(material);
    return SizeOf(packet.materials) - 1;
}

MeshDraw& AddMesh(FramePacket& packet, std::string_view mesh, const Color& color, const Vec3& position,
                  const Vec3& degrees, const Vec3& scale)
{
    const Matrix3x4 world = Matrix3x4::Compose(position, Quat::Euler(degrees), scale);
    MeshDraw draw;
    draw.mesh = FindBuiltinMesh(mesh);
    draw.material = AddMaterial(packet);
    draw.instances = {SizeOf(packet.instanceIndices), 1};
    draw.frontCounterClockwise = world.Determinant() < 0;
    packet.materials.back().roughness = 1;
    packet.instanceIndices.push_back(SizeOf(packet.instances));
    packet.instances.push_back({world, color});
    return AddDraw(packet, std::move(draw));
}

void AddCascade(FramePacket& packet, const Vec3& center, float radius)
{
    const float halfSide = radius * 1.1f;
    const Vec3 direction = packet.lights.at(0).direction;
    const Matrix4x4 lightView = Matrix4x4::From(LookAlong(center - direction * halfSide, direction));
    View& view = packet.views.back();
    view.cascades.at(view.cascadeCount++) = {Matrix4x4::Orthographic(halfSide, 1, 0, 2 * halfSide) * lightView,
                                             center,
                                             radius,
                                             2 * halfSide / static_cast<float>(packet.shadowMapSize),
                                             {0, SizeOf(packet.draws)}};
}

void SetLocalLights(FramePacket& packet, std::vector<LocalLight> lights)
{
    const Range all{0, SizeOf(lights)};
    packet.views.back().localLights = all;
    packet.localLights = std::move(lights);
    packet.lightCells.assign(LightGrid::CellCount, all);
    packet.cellLights.resize(all.count);
    std::iota(packet.cellLights.begin(), packet.cellLights.end(), 0U);
}

SharedTexture Paint(int width, int height, const std::function<Color(int x, int y)>& colorAt)
{
    auto texture = std::make_shared<TextureData>();
    texture->width = static_cast<std::uint32_t>(width);
    texture->height = static_cast<std::uint32_t>(height);
    for (int y = 0; y < height; ++y)
    {
        for (int x = 0; x < width; ++x)
        {
            const auto [r, g, b, a] = PackedColor::From(colorAt(x, y));
            texture->texels.insert(texture->texels.end(), {r, g, b, a});
        }
    }
    return texture;
}

SharedTexture Plain(const Color& color)
{
    return Paint(1, 1, [&color](int, int) { return color; });
}

SharedTexture Quarters(int side)
{
    constexpr std::array Colors{Color::Red, Color::Green, Color::Blue, Color::White};
    return Paint(2 * side, 2 * side,
                 [&](int x, int y) { return Colors.at(static_cast<std::size_t>(y / side * 2 + x / side)); });
}

SharedTexture ColoredCube()
{
    constexpr int Side = 16;
    constexpr std::array Colors{Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::White, Color::Black};
    auto cube = std::make_shared<TextureData>(
        *Paint(Side, 6 * Side, [&](int, int y) { return Colors.at(static_cast<std::size_t>(y / Side)); }));
    cube->height = Side;
    cube->isCube = true;
    return cube;
}

SharedTexture MakeRenderTarget(std::uint32_t side, bool isCube)
{
    return std::make_shared<TextureData>(TextureData{side, side, TexelFormat::Rgba8, isCube, true, {}});
}

TerrainDraw MakeTerrain(int side, const std::function<float(int column, int row)>& heightAt)
{
    auto heights = std::make_shared<TextureData>();
    heights->width = heights->height = static_cast<std::uint32_t>(side);
    heights->format = TexelFormat::R32F;
    for (int row = 0; row < side; ++row)
    {
        for (int column = 0; column < side; ++column)
        {
            const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(heightAt(column, row));
            heights->texels.insert(heights->texels.end(), bytes.begin(), bytes.end());
        }
    }

    TerrainDraw terrain;
    terrain.heights = heights;
    terrain.blend = Plain({0, 0, 0, 0});
    terrain.normals =
        Paint(side, side,
              [&](int x, int z)
              {
                  const Vec3 slope{heightAt(x - 1, z) - heightAt(x + 1, z), 2, heightAt(x, z - 1) - heightAt(x, z + 1)};
                  const Vec3 coded = (slope.Normalized() + Vec3::One) / 2;
                  return Color(coded.x, coded.y, coded.z);
              });
    return terrain;
}

} // namespace tenon::test
