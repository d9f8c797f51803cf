#include "PictureFiles.h"

#include "PackedColor.h"

#include <stb_image_write.h>
#include <zlib.h>

namespace tenon::test
{
namespace
{

void Append(void* text, void* bytes, int count)
{
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

std::string BigEndian(std::size_t number, int bytes)
{
    std::string text;
    while (bytes-- > 0)
        text += static_cast<char>(number >> (8 * bytes));
    return text;
}

std::string Chunk(const std::string& type, const std::string& data)
{
    const std::string body = type + data;
    return BigEndian(data.size(), 4) + body +
           BigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

} // namespace

std::string MakePicture(const std::string& format, int width, int height, const Painter& paint)
{
    std::vector<PackedColor> pixels;
    std::vector<Vec3> light;
    for (int i = 0; i < width * height; ++i)
    {
        const Color color = paint(i % width, i / width);
        pixels.push_back(PackedColor::From(color));
        light.push_back(color.ToLinear());
    }
    std::string bytes;
    if (format == "png")
        stbi_write_png_to_func(Append, &bytes, width, height, 4, pixels.data(), 0);
    else if (format == "jpg")
        stbi_write_jpg_to_func(Append, &bytes, width, height, 4, pixels.data(), 100);
    else if (format == "tga")
        stbi_write_tga_to_func(Append, &bytes, width, height, 4, pixels.data());
    else
        stbi_write_hdr_to_func(Append, &bytes, width, height, 3, &light[0].x);
    return bytes;
}

std::string MakePng(const Color& color)
{
    return MakePicture("png", 2, 2, [&](int, int) { return color; });
}

std::string MakeDeepPng(std::uint32_t width, std::uint32_t height, const std::vector<std::uint16_t>& samples)
{
    std::string rows;
    for (std::size_t i = 0; i < samples.size(); ++i)
        rows += BigEndian(samples[i], i % width == 0 ? 3 : 2);
    uLongf length = compressBound(rows.size());
    std::string packed(length, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(rows.data()),
             rows.size());
    return "\x89PNG\r\n\x1a\n" + Chunk("IHDR", BigEndian(width, 4) + BigEndian(height, 4) + '\x10' + BigEndian(0, 4)) +
           Chunk("IDAT", packed.substr(0, length)) + Chunk("IEND", "");
}

} // namespace tenon::test
