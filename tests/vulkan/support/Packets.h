#pragma once

#include "FramePacket.h"

#include <functional>
#include <span>
#include <string_view>

// Builds packets by hand. Each function works on the packet's last view.

namespace tenon::test
{

/// Looks along +Z from 10 m before the origin, without perspective, and sees X and Y from -2 to 2. The background is
/// black, a white light shines the way the camera looks, and there is no light from the sky and no tone mapping.
FramePacket MakeFrontView(int width = 64, int height = 64);

/// Gives the view a perspective.
void LookFrom(View& view, const Vec3& eye, const Vec3& target, float verticalDegrees = 60, const Vec3& up = Vec3::Up);

/// Appends a copy of the last view that has no draws.
View& AddView(FramePacket& packet);

/// The draw comes before the sky until BeginLateDraws is called. The reference lasts while there are under 64 draws.
Draw& AppendDraw(FramePacket& packet, Draw draw);
void BeginLateDraws(FramePacket& packet);

template <class Kind>
Kind& AddDraw(FramePacket& packet, Kind draw)
{
    return std::get<Kind>(AppendDraw(packet, std::move(draw)));
}

/// Returns its index.
std::uint32_t AddMaterial(FramePacket& packet, const MaterialData& material = {});

/// One instance of a built-in mesh, with a new material that is wholly rough.
MeshDraw& AddMesh(FramePacket& packet, std::string_view mesh, const Color& color, const Vec3& position = {},
                  const Vec3& degrees = {}, const Vec3& scale = Vec3::One);

/// Adds a cascade about a sphere, whose casters are all the draws so far.
void AddCascade(FramePacket& packet, const Vec3& center, float radius);

/// Puts every light in every cell.
void SetLocalLights(FramePacket& packet, std::vector<LocalLight> lights);

/// Rgba8.
SharedTexture Paint(int width, int height, const std::function<Color(int x, int y)>& colorAt);
SharedTexture Plain(const Color& color);
/// Red and green above, blue and white below, each `side` texels wide.
SharedTexture Quarters(int side = 8);
/// Red, green, blue, yellow, white and black, for +X, -X, +Y, -Y, +Z and -Z.
SharedTexture ColoredCube();
SharedTexture MakeRenderTarget(std::uint32_t side, bool isCube = false);

/// Of `side` by `side` samples, a metre apart, with normals that suit the heights, and only its first layer showing.
TerrainDraw MakeTerrain(int side, const std::function<float(int column, int row)>& heightAt);

} // namespace tenon::test
