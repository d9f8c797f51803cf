#include "Image.h"

#include "Files.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <stb_image_write.h>

#include <string>

namespace tenon
{
namespace
{

// stb counts bytes in an int, and doubles its output buffer as it goes.
constexpr std::size_t MaxPngBytes = std::size_t{1} << 29U;

void AppendToString(void* text, void* bytes, int count)
{
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

} // namespace

void SavePng(const Image& image, const std::filesystem::path& path)
{
    const auto failure = [&](std::string_view cause)
    {
        return Error(fmt::format("{}: cannot save a {}x{} image: {}", path.string(), image.width, image.height, cause));
    };

    if (image.width <= 0 || image.height <= 0)
        throw failure("it has no pixels");
    const std::size_t bytes =
        static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height) * Image::BytesPerPixel;
    if (bytes > MaxPngBytes)
        throw failure("it is too large; choose a smaller size");
    if (image.rgba.size() != bytes)
        throw failure(fmt::format("it holds {} bytes instead of {}", image.rgba.size(), bytes));

    std::string png;
    if (!stbi_write_png_to_func(AppendToString, &png, image.width, image.height, Image::BytesPerPixel,
                                image.rgba.data(), image.width * Image::BytesPerPixel))
        throw failure("out of memory");
    WriteFileAtomically(path, png);
}

} // namespace tenon
