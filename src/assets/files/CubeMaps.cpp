#include "CubeMaps.h"

#include "Texels.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon
{
namespace
{

struct Cell
{
    std::size_t column = 0;
    std::size_t row = 0;
    bool isUpsideDown = false;
};

struct Layout
{
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::array<Cell, 6> faces;
};

constexpr std::array Layouts{Layout{4, 3, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}},
                             Layout{3, 4, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3, true}}}},
                             Layout{6, 1, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}},
                             Layout{1, 6, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}}};

TextureData StartCube(std::uint32_t side, TexelFormat format)
{
    TextureData cube{side, side, format, true, false, {}};
    cube.texels.reserve(std::size_t{6} * side * side * BytesPerTexel(format));
    return cube;
}

void AppendFace(TextureData& cube, const TextureData& picture, const Cell& cell)
{
    const std::size_t side = cube.width;
    const std::size_t texelSize = BytesPerTexel(picture.format);
    const auto append = [&](std::size_t x, std::size_t y, std::size_t count)
    {
        const std::size_t index = (cell.row * side + y) * picture.width + cell.column * side + x;
        const std::uint8_t* first = picture.texels.data() + index * texelSize;
        cube.texels.insert(cube.texels.end(), first, first + count * texelSize);
    };
    for (std::size_t y = 0; y < side; ++y)
    {
        if (!cell.isUpsideDown)
            append(0, y, side);
        else
            for (std::size_t x = side; x-- > 0;)
                append(x, side - 1 - y, 1);
    }
}

} // namespace

TextureData CutCube(const TextureData& picture)
{
    const auto fits = [&](const Layout& layout)
    { return picture.width % layout.columns == 0 && picture.width / layout.columns * layout.rows == picture.height; };
    const auto layout = std::ranges::find_if(Layouts, fits);
    if (layout == Layouts.end())
        throw Error(fmt::format("it is {}x{}, and a cube needs a cross of 4x3 or 3x4 squares, or a strip of six",
                                picture.width, picture.height));
    TextureData cube = StartCube(picture.width / layout->columns, picture.format);
    for (const Cell& cell : layout->faces)
        AppendFace(cube, picture, cell);
    return cube;
}

TextureData JoinCube(const std::array<SharedTexture, 6>& faces)
{
    TextureData cube = StartCube(faces[0]->width, faces[0]->format);
    for (const SharedTexture& face : faces)
    {
        if (face->width != cube.width || face->height != cube.width)
            throw Error(fmt::format("a face is {}x{}, and all must be squares of one size", face->width, face->height));
        if (face->format != cube.format)
            throw Error("some faces are HDR and some are not");
        AppendFace(cube, *face, {});
    }
    return cube;
}

} // namespace tenon
