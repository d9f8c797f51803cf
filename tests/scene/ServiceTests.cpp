#include "SceneTest.h"

namespace tenon::test
{

using Services = SceneTest;

TEST_F(Services, AKeyIsDownForOneFrameAndHeldUntilReleased)
{
    const auto state = []
    { return std::array{Input::GetKeyDown(KeyCode::W), Input::GetKey(KeyCode::W), Input::GetKeyUp(KeyCode::W)}; };
    Input::Inject(KeyEvent{KeyCode::W, true});
    EXPECT_THAT(state(), ElementsAre(false, false, false));
    Tick();
    EXPECT_THAT(state(), ElementsAre(true, true, false));
    Tick();
    EXPECT_THAT(state(), ElementsAre(false, true, false));
    Input::Inject(KeyEvent{KeyCode::W, false});
    Tick();
    EXPECT_THAT(state(), ElementsAre(false, false, true));
}

TEST_F(Services, AClickWithinOneFrameIsSeenAndMovesAddUp)
{
    Input::Inject(MouseButtonEvent{MouseButton::Right, true});
    Input::Inject(MouseButtonEvent{MouseButton::Right, false});
    Input::Inject(MouseMoveEvent{{5, 5}, {1, 2}});
    Input::Inject(MouseMoveEvent{{8, 9}, {3, 4}});
    Input::Inject(MouseScrollEvent{{0, 1}});
    Tick();
    EXPECT_TRUE(Input::GetMouseButtonDown(MouseButton::Right) && Input::GetMouseButtonUp(MouseButton::Right));
    EXPECT_FALSE(Input::GetMouseButton(MouseButton::Right));
    EXPECT_EQ(Input::GetMouseDelta(), Vec2(4, 6));
    EXPECT_EQ(Input::GetMouseScroll(), Vec2(0, 1));
    Tick();
    EXPECT_EQ(Input::GetMouseDelta(), Vec2::Zero);
    EXPECT_EQ(Input::GetMousePosition(), Vec2(8, 9));
}

TEST_F(Services, RandomRepeatsForASeedWhateverIsCreatedMeanwhile)
{
    Random::SetSeed(42);
    const float first = Random::Value();
    EXPECT_NE(Random::Value(), first);
    Random::SetSeed(42);
    Create("takes an id");
    EXPECT_EQ(Random::Value(), first);
}

TEST_F(Services, RandomCoversItsRangeEvenly)
{
    std::map<int, int> counts;
    Vec3 sum;
    for (int i = 0; i < 30'000; ++i)
    {
        ++counts[Random::Range(-1, 2)];
        const Vec3 point = Random::OnUnitSphere();
        ASSERT_NEAR(point.Length(), 1, 1e-5);
        sum += point;
    }
    const auto about = testing::AllOf(testing::Gt(9'700), testing::Lt(10'300));
    EXPECT_THAT(counts, ElementsAre(testing::Pair(-1, about), testing::Pair(0, about), testing::Pair(1, about)));
    EXPECT_LT(sum.Length(), 500);
    EXPECT_EQ(Random::Range(3, 3), 3);
}

} // namespace tenon::test
