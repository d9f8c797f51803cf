#include "PictureTest.h"

namespace tenon::test
{

PictureTest::PictureTest()
{
    SetScreenSize(96, 96);
    Screen::SetQuality(Quality::Medium);
    camera->SetClearMode(ClearMode::Color);
    camera->SetBackgroundColor(Color::Black);
    camera->SetToneMapping(ToneMapping::None);
}

const Image& PictureTest::Shoot()
{
    return picture = renderer.Capture(builder.Build(world), Screen::GetWidth(), Screen::GetHeight());
}

Pixel PictureTest::At(const Vec3& point) const
{
    const Vec3 seen = camera->WorldToScreenPoint(point);
    return PixelAt(picture, static_cast<int>(seen.x), picture.height - 1 - static_cast<int>(seen.y));
}

int PictureTest::BrightnessAt(const Vec3& point)
{
    Shoot();
    const auto [red, green, blue] = At(point);
    return red + green + blue;
}

MeshRenderer* PictureTest::LookDownOnAFloor() const
{
    camera->GetTransform()->SetPosition({0, 10, 0});
    camera->GetTransform()->SetEulerAngles({90, 0, 0});
    return Place("Plane", {});
}

AssetRef<Material> PictureTest::Unlit(const Color& color, BlendMode blend)
{
    AssetRef<Material> material = Material::Create();
    material->SetUnlit(true);
    material->SetBaseColor(color);
    material->SetBlendMode(blend);
    return material;
}

MeshRenderer* PictureTest::Card(const Vec3& position, const Color& color)
{
    MeshRenderer* card = Place("Quad", position, color);
    card->SetMaterial(Unlit());
    return card;
}

AssetRef<Texture> PictureTest::LeftAndRight(const Color& left, const Color& right)
{
    AssetRef<Texture> texture = Texture::Create(16, 8, left);
    for (int pixel = 0; pixel < 64; ++pixel)
        texture->SetPixel(8 + pixel % 8, pixel / 8, right);
    return texture;
}

} // namespace tenon::test
