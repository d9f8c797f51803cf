#include "PictureTest.h"

namespace tenon::test
{
namespace
{

struct UIPictures : PictureTest
{
    template <class Element = UIImage>
    static Element* Show(const Vec2& size, const Color& color = {})
    {
        auto* element = Add<Element>();
        element->SetSize(size);
        element->SetColor(color);
        return element;
    }

    /// Of the latest picture, from the bottom left.
    Pixel On(int x, int y) const { return PixelAt(picture, x, picture.height - 1 - y); }

    int CountDrawnIn(int left, int bottom, int side) const
    {
        int count = 0;
        for (int i = 0; i < side * side; ++i)
            count += On(left + i % side, bottom + i / side) != Black ? 1 : 0;
        return count;
    }
};

TEST_F(UIPictures, ImagesCoverExactPixelsInOrderAndEscapeToneMapping)
{
    camera->SetToneMapping(ToneMapping::Filmic);
    Show({40, 20}, {1, 0.5f, 0});
    Show({10, 10}, Color::Blue)->GetTransform()->SetLocalPosition({15, 5, 0});
    EXPECT_EQ(CountDrawn(Shoot()), 800);
    EXPECT_THAT(On(28, 38), IsNearPixel({255, 128, 0}));
    EXPECT_THAT(On(67, 57), IsBlue());
    Show({96, 96}, {1, 1, 1, 0.25f});
    Shoot();
    EXPECT_NEAR(LinearRed(On(0, 0)), 0.25, 0.01);
}

TEST_F(UIPictures, NineSlicesKeepTheirBorders)
{
    AssetRef<Texture> texture = Texture::Create(12, 12, Color::Green);
    for (int i = 0; i < 16; ++i)
        texture->SetPixel(i % 4, i / 4, Color::Red);
    UIImage* image = Show({96, 96});
    image->SetTexture(texture);
    Shoot();
    EXPECT_THAT(On(20, 75), IsRed());
    image->SetBorder({5, 5, 5, 5});
    Shoot();
    EXPECT_THAT(On(3, 92), IsRed());
    EXPECT_THAT(On(4, 92), IsGreen());
    EXPECT_THAT(On(3, 91), IsGreen());
}

TEST_F(UIPictures, FillsCutThePictureWithoutSqueezingIt)
{
    UIImage* image = Show({96, 96});
    image->SetTexture(LeftAndRight(Color::Red, Color::Green));
    image->SetFillAmount(0.25f);
    EXPECT_EQ(CountDrawn(Shoot()), 24 * 96);
    EXPECT_THAT(On(23, 48), IsRed());
    image->SetFillMethod(FillMethod::TopToBottom);
    Shoot();
    EXPECT_EQ(CountDrawnIn(0, 72, 24), 24 * 24);
    image->SetFillMethod(FillMethod::Clockwise);
    image->SetFillAmount(0.75f);
    EXPECT_EQ(CountDrawn(Shoot()), 3 * 48 * 48);
    EXPECT_EQ(CountDrawnIn(0, 48, 48), 0);
}

TEST_F(UIPictures, AButtonTintsItsImage)
{
    auto* button = Show({20, 20})->GetGameObject()->AddComponent<Button>();
    button->SetColors({.highlightedColor = Color::Red, .fadeDuration = 0});
    Input::Inject(MouseMoveEvent{{48, 48}, {}});
    world.Tick(0.01);
    EXPECT_EQ(CountDrawn(Shoot()), 400);
    EXPECT_THAT(On(48, 48), IsRed());
}

TEST_F(UIPictures, TextIsAligned)
{
    Text* text = Show<Text>({96, 96});
    text->SetText("Hi");
    const int ink = CountDrawn(Shoot());
    EXPECT_GT(ink, 20);
    EXPECT_EQ(CountDrawnIn(0, 76, 20), ink);
    text->SetAlignment(TextAnchor::LowerRight);
    const int moved = CountDrawn(Shoot());
    EXPECT_GT(moved, 20);
    EXPECT_EQ(CountDrawnIn(76, 0, 20), moved);
}

TEST_F(UIPictures, AShadowLiesBeneathItsTextAndFadesWithIt)
{
    Text* text = Show<Text>({96, 96});
    text->SetText("H");
    text->SetFontSize(40);
    const auto isWhite = [](const Pixel& pixel) { return pixel == White; };
    const int ink = CountDrawn(Shoot());
    const int solidInk = CountPixels(picture, isWhite);
    text->SetShadowColor(Color::Red);
    EXPECT_GT(CountDrawn(Shoot()), ink);
    EXPECT_EQ(CountPixels(picture, isWhite), solidInk);
    text->SetShadowOffset({48, -48});
    Shoot();
    EXPECT_EQ(CountDrawnIn(48, 0, 48), ink);
    text->SetColor({1, 1, 1, 0});
    EXPECT_EQ(CountDrawn(Shoot()), 0);
}

TEST_F(UIPictures, KoreanLettersAreNotAllTheSameBox)
{
    Text* text = Show<Text>({96, 96});
    text->SetFontSize(40);
    text->SetText("이");
    const int simple = CountDrawn(Shoot());
    text->SetText("뷁");
    EXPECT_GT(simple, 100);
    EXPECT_GT(CountDrawn(Shoot()), simple + 100);
}

TEST_F(UIPictures, ScaledTextIsAsCrispAsLargeText)
{
    Text* text = Show<Text>({96, 96});
    text->SetText("Hg");
    text->SetFontSize(48);
    const Image large = Shoot();
    text->SetFontSize(6);
    text->SetSize({12, 12});
    text->GetTransform()->SetLocalScale({8, 8, 1});
    EXPECT_TRUE(Shoot().rgba == large.rgba);
    EXPECT_GT(CountPixels(large, [](const Pixel& pixel) { return pixel == White; }), CountDrawn(large) / 2);
}

TEST_F(UIPictures, GrowingTextOutlivesItsAtlas)
{
    Text* text = Show<Text>({96, 96});
    text->SetText("W");
    const Image first = Shoot();
    for (int size = 500; size < 900; size += 16)
    {
        text->SetFontSize(static_cast<float>(size));
        builder.Build(world);
    }
    text->SetFontSize(14);
    EXPECT_TRUE(Shoot().rgba == first.rgba);
}

} // namespace
} // namespace tenon::test
