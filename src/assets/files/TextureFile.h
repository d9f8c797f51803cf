#pragma once

#include "AssetLocator.h"
#include "FieldFile.h"
#include "TextureData.h"

namespace tenon::detail
{

class AssetLibrary;

/// Describes a texture that is not one picture: a target, or a cube of six files.
extern const FieldFile TextureFile;

struct TextureFields
{
    enum class Shape : std::uint8_t
    {
        Target,
        Cube
    };

    template <class Builder>
    static void Reflect(Builder& type)
    {
        type.Field("shape", &TextureFields::shape);
        type.Field("width", &TextureFields::width);
        type.Field("height", &TextureFields::height);
        type.Field("right", &TextureFields::right);
        type.Field("left", &TextureFields::left);
        type.Field("up", &TextureFields::up);
        type.Field("down", &TextureFields::down);
        type.Field("front", &TextureFields::front);
        type.Field("back", &TextureFields::back);
    }

    Shape shape = Shape::Target;
    int width = 512;
    int height = 512;
    AssetRef<Texture> right;
    AssetRef<Texture> left;
    AssetRef<Texture> up;
    AssetRef<Texture> down;
    AssetRef<Texture> front;
    AssetRef<Texture> back;
};

/// From a picture, `picture#cube`, `model#picture` or a TextureFile. Throws the cause.
SharedTexture ReadTexture(AssetLibrary& library, const AssetLocation& location);

} // namespace tenon::detail
