#pragma once

#include "TextureData.h"

namespace tenon::detail
{

/// Texels that are copied once after each time that they were handed out, however many are then set.
class EditableTexels
{
public:
    explicit EditableTexels(SharedTexture texels) : _texels(std::move(texels)) {}

    const TextureData& Peek() const { return *_texels; }
    bool IsShared() const { return _unshared == nullptr; }

    const SharedTexture& Share() const
    {
        if (!IsShared())
            _unshared = nullptr;
        return _texels;
    }

    TextureData& Edit()
    {
        if (IsShared())
        {
            const auto copy = std::make_shared<TextureData>(*_texels);
            _texels = copy;
            _unshared = copy.get();
        }
        return *_unshared;
    }

private:
    SharedTexture _texels;
    mutable TextureData* _unshared = nullptr;
};

} // namespace tenon::detail
