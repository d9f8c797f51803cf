#include "SceneTest.h"
#include "Staging.h"

#include <limits>

namespace tenon::test
{
namespace
{

struct UILayout : SceneTest
{
    /// Left, bottom, right and top, to the nearest pixel.
    template <class Element = UIImage>
    static std::array<long, 4> RectOf(std::string_view name)
    {
        const ScreenRect rect = GameObject::Find(name)->GetComponent<Element>()->GetScreenRect();
        return {std::lround(rect.min.x), std::lround(rect.min.y), std::lround(rect.max.x), std::lround(rect.max.y)};
    }

    static Text* Write(std::string_view words, float width)
    {
        auto* text = Create("Label")->AddComponent<Text>();
        text->SetText(words);
        text->SetSize({width, 30});
        text->SetFontSize(20);
        return text;
    }
};

TEST_F(UILayout, AnchorsPivotsAndStretchingNestAndScale)
{
    ASSERT_TRUE(Open(R"(
        <GameObject name="Hud"><Canvas scaleMode="ScaleWithScreenSize" matchWidthOrHeight="1"/></GameObject>
        <GameObject name="Corner" parent="Hud"><Transform posX="-10" posY="-20"/>
            <UIImage anchorMinX="1" anchorMinY="1" anchorMaxX="1" anchorMaxY="1" pivotX="1" pivotY="1"/></GameObject>
        <GameObject name="Group" parent="Corner"/>
        <GameObject name="Inset" parent="Group">
            <UIImage anchorMinX="0" anchorMinY="0" anchorMaxX="1" anchorMaxY="1" sizeX="-20" sizeY="-40"/></GameObject>
        <GameObject name="Loose"><Transform rotZ="90"/><UIImage sizeY="20"/></GameObject>)"));
    SetScreenSize(800, 600);
    EXPECT_THAT(RectOf("Corner"), ElementsAre(690, 480, 790, 580));
    EXPECT_THAT(RectOf("Inset"), ElementsAre(700, 500, 780, 560));
    SetScreenSize(2000, 1200);
    EXPECT_THAT(RectOf("Corner"), ElementsAre(1780, 960, 1980, 1160));
    EXPECT_THAT(RectOf("Inset"), ElementsAre(1800, 1000, 1960, 1120));
    EXPECT_THAT(RectOf("Loose"), ElementsAre(990, 550, 1010, 650));
}

TEST_F(UILayout, AnUnversionedButtonLandsOnItsSavedRectangle)
{
    const auto file = folder.Write("old.xml", R"(<Scene><GameObject name="Old">
        <Transform posX="19" posY="65" scaleX="50" scaleY="50" scaleZ="1"/>
        <Button rectLeft="641" rectTop="197" rectRight="741" rectBottom="297" onClickedFunctionKey="class A::B"/>
        <MeshRenderer fillMode="3" cullMode="1" material="M" mesh="Quad"><RenderPass pass="11" depthStencilState="4"/>
        </MeshRenderer></GameObject></Scene>)");
    ASSERT_TRUE(world->OpenScene(file.string()));
    SetScreenSize(1344, 624);
    EXPECT_THAT(RectOf<Button>("Old"), ElementsAre(641, 624 - 297, 741, 624 - 197));
    EXPECT_THAT(log.Take(), HasSubstr("Button.onClick: 'Old' has no script 'A'"));
}

TEST_F(UILayout, TextWrapsAtSpacesThenAnywhere)
{
    const Vec2 word = Write("mend", 1000)->GetPreferredSize();
    EXPECT_NEAR(word.x, 55, 15);
    Text* text = Write("mend mend\n\nmend", 1.5f * word.x);
    EXPECT_EQ(text->GetLineCount(), 4);
    EXPECT_EQ(text->GetPreferredSize().x, word.x);
    EXPECT_GT(text->GetPreferredSize().y, 3.9f * word.y);
    text->SetWrap(false);
    EXPECT_EQ(text->GetLineCount(), 3);
    EXPECT_EQ(Write("mend", word.x)->GetLineCount(), 1);
    EXPECT_EQ(Write("mend", 1)->GetLineCount(), 4);
    EXPECT_EQ(Write("가나 다라마", 85)->GetPreferredSize().x, Write("다라마", 85)->GetPreferredSize().x);
    EXPECT_EQ(Write("bad \xff\xfe bytes", 1000)->GetLineCount(), 1);
}

TEST_F(UILayout, ABadFontFileIsOneWarningAndTheSystemsFont)
{
    folder.Write("bad.ttf", "not a font");
    Text* text = Write("mend", 100);
    const Vec2 usual = text->GetPreferredSize();
    text->SetFont("bad.ttf");
    EXPECT_EQ(text->GetPreferredSize(), usual);
    EXPECT_THAT(log.Take(), HasSubstr("'Label': Text: the font 'bad.ttf' cannot be used"));
    EXPECT_EQ(text->GetLineCount(), 1);
}

TEST_F(UILayout, AFontFileIsUsed)
{
    const std::filesystem::path mono = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
    if (!exists(mono))
        GTEST_SKIP() << "DejaVu Sans Mono is not installed";
    std::filesystem::copy(mono, folder / "mono.ttf");
    Text* text = Write("iiii", 100);
    text->SetFont("mono.ttf");
    EXPECT_NEAR(text->GetPreferredSize().x, 4 * 0.602f * 20, 0.1f);
}

TEST_F(UILayout, BadValuesAreNamedOnce)
{
    constexpr float NaN = std::numeric_limits<float>::quiet_NaN();
    auto* image = Create("Panel")->AddComponent<UIImage>();
    EXPECT_FALSE(image->SetFillAmount(NaN));
    EXPECT_THAT(log.Take(), HasSubstr("'Panel': UIImage.fillAmount cannot be nan"));
    image->SetSize({-5, 10});
    Tick();
    EXPECT_THAT(log.Take(), HasSubstr("'Panel': UIImage.size is (-5, 10)"));
    image->GetTransform()->SetLocalPosition({NaN, 0, 0});
    Tick();
    EXPECT_THAT(log.Take(), HasSubstr("'Panel': Transform.position"));
    Tick(2);
}

TEST_F(UILayout, ItIsSavedAndLoadedAgain)
{
    Write("첫째\n\"two\"", 77)->GetGameObject()->AddComponent<Button>()->SetInteractable(false);
    ASSERT_TRUE(world->OpenScene(folder.Write("again.xml", Save()).string()));
    const GameObject* object = GameObject::Find("Label");
    EXPECT_EQ(object->GetComponent<Text>()->GetText(), "첫째\n\"two\"");
    EXPECT_EQ(object->GetComponent<Text>()->GetSize().x, 77);
    EXPECT_FALSE(object->GetComponent<Button>()->IsInteractable());
}

} // namespace
} // namespace tenon::test
