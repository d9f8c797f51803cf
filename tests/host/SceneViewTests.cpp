#include "HostTest.h"

namespace tenon::test
{
namespace
{

using namespace protocol;
using namespace testing;
using namespace std::chrono_literals;
using protocol::View;

/// 160 by 120 pixels, from (0, 0, -5) along +Z.
class SceneView : public HostTest
{
public:
    void Look(std::string_view objects, bool play = false)
    {
        Start();
        host->Send(PlaceCamera{{{}, 0, 0, 5}});
        Open(objects, play);
        Show(View::Scene);
    }

    Picked PickAt(Vec2 position, Vec2 size = {})
    {
        Do(Pick{1, position, size});
        return TakeLast<Picked>();
    }

    /// The whole drag comes in one batch.
    Frame Drag(MouseButton button, Vec2 delta, KeyCode key = KeyCode::None)
    {
        Do(ViewInput{View::Scene,
                     {KeyEvent{key, true}, MouseButtonEvent{button, true}, MouseMoveEvent{{}, delta},
                      MouseButtonEvent{button, false}, KeyEvent{key, false}, MouseMoveEvent{{}, {500, 500}}}});
        return TakeLast<Frame>();
    }

    int CountOrange() const
    {
        return CountPixels(picture, [](const Pixel& pixel) { return pixel == Pixel{255, 102, 0}; });
    }
};

const std::string Ball = Object(1, R"(<MeshRenderer mesh="Sphere"/>)");

TEST_F(SceneView, LooksOrbitsPansAndZooms)
{
    Look(Ball);
    const Frame looked = Drag(MouseButton::Right, {120, 40});
    EXPECT_NEAR(looked.pose.yaw, 30, 0.01);
    EXPECT_NEAR(looked.pose.pitch, -10, 0.01);
    EXPECT_LT(Vec3::Distance(looked.cameraToWorld.GetTranslation(), {0, 0, -5}), 0.001);

    Do(PlaceCamera{{{}, 0, 0, 5}});
    EXPECT_LT(
        Vec3::Distance(Drag(MouseButton::Left, {360, 0}, KeyCode::LeftAlt).cameraToWorld.GetTranslation(), {-5, 0, 0}),
        0.001);
    Drag(MouseButton::Middle, {50, 20});
    EXPECT_THAT(PickAt({130, 40}).objects, ElementsAre(Id(1)));
    Do(ViewInput{View::Scene, {MouseScrollEvent{{0, 2}}}});
    EXPECT_THAT(TakeLast<Frame>().pose.distance, AllOf(Gt(3), Lt(4.5)));
}

TEST_F(SceneView, FliesWhileAGameIsPausedAndRestsAfterwards)
{
    Look(Ball, true);
    Do(SetPaused{true});
    Do(ViewInput{View::Scene, {MouseButtonEvent{MouseButton::Right, true}, KeyEvent{KeyCode::W, true}}});
    Await([this] { return Has<Frame>() && TakeLast<Frame>().pose.pivot.z > 0.5f; });
    Do(ViewInput{View::Scene, {KeyEvent{KeyCode::W, false}}});
    EXPECT_THAT(TakeLast<LiveOutline>().objects, SizeIs(1));
    Take<Frame>();
    Listen(300ms);
    EXPECT_FALSE(Has<Frame>());
}

TEST_F(SceneView, StopsFlyingWhenItIsHidden)
{
    Look(Ball);
    Do(ViewInput{View::Scene, {MouseButtonEvent{MouseButton::Right, true}, KeyEvent{KeyCode::W, true}}});
    Do(ConfigureView{View::Scene, 160, 120, 1, false, false, {}});
    Show(View::Scene);
    Take<Frame>();
    Listen(300ms);
    EXPECT_FALSE(Has<Frame>());
}

TEST_F(SceneView, GlidesToObjectsWithTheirDescendants)
{
    Look(Object(1, R"(<Transform posX="50"/>)") +
         Object(2, R"(<Transform posY="4" scaleX="20"/><MeshRenderer mesh="Cube"/>)", R"(parent="Object 1")"));
    Do(FrameObjects{{Id(1)}});
    EXPECT_EQ(TakeLast<Frame>().pose.pivot, Vec3(50, 4, 0));
    EXPECT_THAT(PickAt({0, 0}, {160, 120}).objects, ElementsAre(Id(2)));
}

TEST_F(SceneView, IsDrawnSmallWhileItMovesAndInFullWhenItRests)
{
    Look(Ball);
    Show(View::Scene, 1280, 800);
    host->Send(PlaceCamera{{{}, 0, 10, 5}});
    for (float yaw = 11; picture.width == 1280 && yaw < 30; ++yaw)
    {
        host->Send(PlaceCamera{{{}, 0, yaw, 5}});
        Await([this] { return !Take<Frame>().empty(); });
    }
    EXPECT_LT(picture.width, 1280);
    Await([this] { return picture.width == 1280; });
}

TEST_F(SceneView, PicksByTriangles)
{
    Look(Ball + Object(2, R"(<Transform posZ="3" scaleX="4" scaleY="4"/><MeshRenderer mesh="Cube"/>)") +
         Object(3, R"(<Transform posZ="-2" rotY="180"/><MeshRenderer mesh="Quad"/>)") +
         Object(4, R"(<Transform posX="-3"/><Billboard/>)") +
         Object(5, R"(<MeshRenderer mesh="Cube"/>)", R"(active="false")") +
         Object(6, R"(<Transform posY="-2"/><Terrain sizeX="40" sizeY="0.01" sizeZ="40"/>)") + Object(7, "<Light/>"));
    const Picked middle = PickAt({80, 60});
    EXPECT_THAT(middle.objects, ElementsAre(Id(1), Id(2)));
    EXPECT_NEAR(middle.point.z, -0.5, 0.02);
    // Inside the ball's box, and outside the ball.
    EXPECT_THAT(PickAt({89, 51}).objects, ElementsAre(Id(2)));
    EXPECT_THAT(PickAt({18, 60}).objects, ElementsAre(Id(4)));
    const Picked ground = PickAt({80, 110});
    EXPECT_THAT(ground.objects, ElementsAre(Id(6)));
    EXPECT_NEAR(ground.point.y, -2, 0.02);
    EXPECT_THAT(PickAt({95, 75}, {-30, -30}).objects, UnorderedElementsAre(Id(1), Id(7)));
}

TEST_F(SceneView, DropsOnTheGridOrElseBeforeTheCamera)
{
    Look("");
    Do(PlaceCamera{{{0, 2, 0}, 45, 0, 5}});
    EXPECT_LT(Vec3::Distance(PickAt({80, 60}).point, {0, 0, 2}), 0.001);
    Do(PlaceCamera{{{0, 9, 0}, -45, 0, 5}});
    EXPECT_LT(Vec3::Distance(PickAt({80, 60}).point, {0, 9, 0}), 0.001);
}

TEST_F(SceneView, OutlinesTheSelectionWithItsDescendants)
{
    Look(Object(2, R"(<Transform posY="1"/>)") +
         Object(1, R"(<Transform posY="-1"/><MeshRenderer mesh="Cube"/>)", R"(parent="Object 2")") +
         Object(3, R"(<Transform posY="-2"/><Terrain sizeX="4" sizeY="1" sizeZ="4"/>)"));
    EXPECT_EQ(CountOrange(), 0);
    Do(Select{{Id(2)}});
    // The cube's face is 23 pixels wide.
    EXPECT_THAT(CountOrange(), AllOf(Gt(4 * 23), Lt(4 * 27 * 2)));
    EXPECT_EQ(PixelAt(picture, 92, 60), (Pixel{255, 102, 0}));
    Do(Select{{Id(3), Id(1)}});
    EXPECT_GT(CountOrange(), 4 * 27 * 2);
    const Anchor child = TakeLast<Frame>().anchors.at(1);
    EXPECT_EQ(child.parentSpace.GetTranslation(), Vec3(0, 1, 0));
    EXPECT_EQ(child.position, Vec3(0, -1, 0));
}

TEST_F(SceneView, ShowsCollidersAndMarkersAndNoInterface)
{
    Look(Object(1, R"(<Transform rotX="50"/><SphereCollider/><Light/><AudioSource/>)") +
         Object(2, "<Camera/>", R"(active="false")") + Object(3, R"(<Canvas/><UIImage colorG="0" colorB="0"/>)"));
    EXPECT_THAT(TakeLast<Frame>().markers, ElementsAre(Field(&Marker::type, "Light")));
    EXPECT_EQ(CountPixels(picture, Matches(IsRed())), 0);
    const auto isGreen = [](const Pixel& pixel) { return pixel[1] > pixel[0] + 50 && pixel[1] > pixel[2] + 50; };
    EXPECT_EQ(CountPixels(picture, isGreen), 0);
    Do(Select{{Id(1)}});
    EXPECT_GT(CountPixels(picture, isGreen), 50);
}

TEST_F(SceneView, HasAGridAtEveryScaleThatObjectsHide)
{
    Look(Object(1, R"(<Transform posX="5000" posY="1" scaleX="100" scaleZ="100"/><MeshRenderer mesh="Cube"/>)"));
    const auto showsGrid = [this](const CameraPose& pose)
    {
        host->Send(PlaceCamera{pose});
        Show(View::Scene);
        const Image without = picture;
        Do(ConfigureView{View::Scene, 160, 120, 1, true, true, {}});
        return picture.rgba != without.rgba;
    };
    EXPECT_TRUE(showsGrid({{}, 60, 20, 0.1f}));
    EXPECT_TRUE(showsGrid({{}, 60, 20, 1000}));
    EXPECT_TRUE(showsGrid({{}, 0, 90, 10, true}));
    EXPECT_FALSE(showsGrid({{5000, 0, 0}, 80, 20, 10}));
}

TEST_F(SceneView, PreviewsSelectedParticles)
{
    Look(Object(1, R"(<ParticleSystem preset="Flare"/>)"));
    const Image empty = picture;
    Do(Select{{Id(1)}});
    Await([&] { return picture.rgba != empty.rgba; });
    Do(Select{});
    EXPECT_EQ(picture.rgba, empty.rgba);
}

} // namespace
} // namespace tenon::test
