#include "Bot.h"
#include "actors/Health.h"
#include "rules/Quest.h"
#include "rules/Score.h"

#include <tenon/testing/GameTest.h>

namespace
{

class Valley : public GameTest
{
public:
    Valley()
    {
        LoadScene("valley");
        StepSeconds(0.5);
        hero = Find<Transform>("Hero");
    }

    bool Reaches(std::string_view scene, double seconds)
    {
        return StepUntil([&] { return SceneManager::GetActiveScene()->GetName() == scene; }, seconds);
    }

    void GoTo(std::string_view object) const { hero->SetPosition(Find<Transform>(object)->GetPosition()); }

    Ref<Transform> hero;
};

TEST_F(Valley, TheKeysRunAndJumpAndTheMouseLooks)
{
    const Vec3 start = hero->GetPosition();
    Tap(KeyCode::Space);
    StepSeconds(0.3);
    EXPECT_NEAR(hero->GetPosition().y, start.y + 1.5f, 0.1f);

    const float yaw = Find<Transform>("MainCamera")->GetEulerAngles().y;
    Input::Inject(MouseMoveEvent{.position = {}, .delta = {100, 0}});
    Press(KeyCode::W);
    StepSeconds(0.6);
    EXPECT_NEAR(hero->GetEulerAngles().y, yaw + 15, 0.1f);
    EXPECT_GT(hero->GetPosition().z, start.z + 2.5f);
}

TEST_F(Valley, AClickWhirlsAndPopsAGloom)
{
    const Ref<GameObject> gloom = Instantiate("assets/prefabs/Gloom.prefab", hero->GetPosition() + Vec3{0, 0.2f, 1.5f});
    Tap(MouseButton::Left);
    StepSeconds(0.5);
    EXPECT_FALSE(gloom);
    EXPECT_EQ(Find<Text>("Points")->GetText(), "25");
    EXPECT_FALSE(Find("Trail")->IsActiveSelf());
}

TEST_F(Valley, PauseStopsTheGameUntilItIsResumedOrGivenUp)
{
    Tap(KeyCode::Escape);
    const Vec3 place = hero->GetPosition();
    const float daylight = Find<Quest>("Quest")->GetDaylight();
    Press(KeyCode::D);
    StepSeconds(1);
    EXPECT_EQ(hero->GetPosition(), place);
    EXPECT_EQ(Find<Quest>("Quest")->GetDaylight(), daylight);
    Click("Resume");
    StepSeconds(0.3);
    EXPECT_GT(hero->GetPosition().x, place.x + 1);

    Tap(GamepadButton::Start);
    Click("Title");
    ASSERT_TRUE(Reaches("title", 1));
    EXPECT_EQ(Time::TimeScale(), 1);
    Step();
    Click("Quit");
    EXPECT_TRUE(GetWorld().IsQuitRequested());
}

TEST_F(Valley, GloomsBeatAHeroWhoStandsStillAndTheScoreOutlivesTheScene)
{
    GoTo("Island ember");
    StepSeconds(0.1);
    GoTo("Circle nest");
    ASSERT_TRUE(Reaches("lost", 40));
    Step();
    EXPECT_EQ(Find<Text>("Points")->GetText(), "100");

    Tap(KeyCode::Space);
    EXPECT_FALSE(Reaches("valley", 1)) << "a jump that comes late skips the score";
    Tap(KeyCode::Return);
    ASSERT_TRUE(Reaches("valley", 1));
    Step();
    EXPECT_EQ(Score::Get()->GetPoints(), 0);
    EXPECT_EQ(Score::Get()->GetBest(), 100);
}

TEST_F(Valley, SunsetEndsTheGame)
{
    SetFrameTime(0.1);
    StepSeconds(295);
    EXPECT_EQ(Find<Health>("Hero")->GetHearts(), 5);
    EXPECT_LT(Find<Transform>("Sun")->GetEulerAngles().x, 1);
    EXPECT_TRUE(Reaches("lost", 6));
}

TEST_F(Valley, TheRuinIsTooHighWithoutTheCrate)
{
    GoTo("Ruin crate");
    Destroy(Find("Ruin crate"));
    Bot bot(*this);
    for (int tries = 0; tries < 10; ++tries)
    {
        Tap(GamepadButton::South);
        bot.Push({-35.5f, 3}, 0.8f);
    }
    EXPECT_NEAR(hero->GetPosition().x, -31.6f, 0.1f);
    EXPECT_EQ(Find<Quest>("Quest")->GetEmbers(), 0);
}

} // namespace
