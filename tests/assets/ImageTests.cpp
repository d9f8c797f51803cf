#include "Image.h"
#include "TempFolder.h"
#include "ThrowsError.h"

#include <stb_image.h>

namespace tenon::test
{
namespace
{

TEST(SavePng, ReadsBackPixelForPixel)
{
    Image saved{3, 2, {}};
    for (int i = 0; i < 3 * 2 * Image::BytesPerPixel; ++i)
        saved.rgba.push_back(static_cast<std::uint8_t>(i * 11));
    const TempFolder folder;
    SavePng(saved, folder / "a.png");

    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load((folder / "a.png").c_str(), &width, &height, nullptr, Image::BytesPerPixel), stbi_image_free);
    ASSERT_EQ(std::pair(width, height), std::pair(3, 2));
    EXPECT_THAT(saved.rgba, testing::ElementsAreArray(pixels.get(), saved.rgba.size()));
}

TEST(SavePng, NamesTheFileAndTheCauseOfAFailure)
{
    const TempFolder folder;
    const auto saving = [&folder](const Image& image, const char* name = "a.png")
    { return [=, path = folder / name] { SavePng(image, path); }; };
    EXPECT_THAT(saving({}), ThrowsErrorWith("a.png: cannot save a 0x0 image: it has no pixels"));
    EXPECT_THAT(saving({2, 2, {1, 2, 3}}), ThrowsErrorWith("3 bytes instead of 16"));
    EXPECT_THAT(saving({50000, 50000, {}}), ThrowsErrorWith("too large"));
    EXPECT_THAT(saving({1, 1, {1, 2, 3, 4}}, "absent/a.png"), ThrowsErrorWith("absent/a.png"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.GetPath()));
}

} // namespace
} // namespace tenon::test
