#pragma once

#include "GpuTest.h"
#include "Renderer.h"
#include "Staging.h"
#include "TempFolder.h"

namespace tenon::test
{

/// Draws whole worlds. The camera is at the origin and clears to black; a picture is 96 pixels square.
class PictureTest : public GpuTest
{
public:
    PictureTest();

    /// Also keeps it for At.
    const Image& Shoot();
    /// The latest picture's pixel on which a point in the world falls.
    Pixel At(const Vec3& point) const;
    /// Shoots, and gives the sum of that pixel's channels.
    int BrightnessAt(const Vec3& point);

    /// Puts the camera ten metres above a white floor at the origin.
    MeshRenderer* LookDownOnAFloor() const;
    static AssetRef<Material> Unlit(const Color& color = {}, BlendMode blend = BlendMode::Opaque);
    /// Two metres square, facing the camera.
    static MeshRenderer* Card(const Vec3& position, const Color& color);
    static AssetRef<Texture> LeftAndRight(const Color& left, const Color& right);

    TempFolder folder;
    World world{EngineMode::Play, folder.GetPath().string()};
    Camera* camera = Add<Camera>();
    FrameBuilder builder;
    Renderer renderer;
    Image picture;
};

} // namespace tenon::test
