#include "Bot.h"
#include "actors/Health.h"
#include "rules/Score.h"

#include <tenon/testing/GameTest.h>

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace
{

void ExpectVictory(const TestGame& game)
{
    ASSERT_EQ(SceneManager::GetActiveScene()->GetName(), "won");
    const int points = Score::Get()->GetPoints();
    EXPECT_GT(points, 1500);
    EXPECT_EQ(game.Find<Text>("Points")->GetText(), std::to_string(points));
}

/// Changes every frame's length and every tilt of a stick by up to a thousandth, which is far more than rounding does.
void WriteNudged(const std::string& from, const std::string& to, unsigned seed)
{
    std::mt19937 dice(seed);
    std::uniform_real_distribution nudge(0.999, 1.001);
    std::ifstream original(from);
    std::ofstream copy(to);
    for (std::string line; std::getline(original, line);)
    {
        if (line.starts_with("frame ") || line.starts_with("pad-axis "))
        {
            const std::size_t last = line.rfind(' ') + 1;
            line = line.substr(0, last) + fmt::to_string(std::stod(line.substr(last)) * nudge(dice));
        }
        copy << line << '\n';
    }
}

TEST_F(GameTest, ThePlaythroughWins)
{
    PlayReplay("playthrough.replay");
    ExpectVictory(*this);
}

TEST(Playthrough, ItWinsWhateverTheRounding)
{
    for (unsigned seed = 0; seed < 8; ++seed)
    {
        SCOPED_TRACE(seed);
        WriteNudged("playthrough.replay", ".tenon/nudged.replay", seed);
        TestGame game;
        game.PlayReplay(".tenon/nudged.replay");
        ExpectVictory(game);
    }
}

// After a change to the level, copy what this records over playthrough.replay.
TEST_F(GameTest, ABotCanWin)
{
    SetFrameTime(0.02);
    RecordReplay(".tenon/playthrough.replay");
    StepSeconds(1);
    Tap(GamepadButton::South);
    StepSeconds(1);
    Bot bot(*this);

    // The island.
    bot.Run({{2.5f, -23}, {1.7f, -19.5f}, {0.8f, -16.5f}, {0, -12}, {0, 4}, {0, -13}, {2, -19}});
    // The stone circle.
    bot.Run({{12, -19.5f}, {20, -16}, {26, -12.5f}, {32, -10}});
    bot.Stand(11);
    // The mill.
    bot.Run({{29.5f, -4}, {27, 3}, {26, 8}, {25, 13}, {21, 22}, {21.5f, 26.5f}});
    // The stacks.
    bot.Run({{13, 25.8f}, {9, 27}, {1, 27.8f}, {-4, 29}});
    bot.Leap({-10, 32}, 3.4f);
    bot.Leap({-14, 33.8f}, 3.4f);
    bot.Leap({-18.2f, 33}, 3.4f);
    bot.Leap({-20.5f, 29.2f}, 3.4f);
    // The ruin.
    bot.Run({{-21, 21}, {-23.4f, 13}, {-24, 7}, {-24, 3}});
    bot.Push({-35, 3}, 4);
    bot.Leap({-31.4f, 3}, 2);
    bot.Leap({-35.5f, 3}, 5);
    // Home.
    bot.Run({{-30, 1}, {-24, -2}, {-22, -9.5f}, {-17.4f, -16}, {-9, -22}, {-2, -24.5f}, {1.5f, -26}});
    EXPECT_GE(Find<Health>("Hero")->GetHearts(), 4);
    bot.Run({{1.2f, -28}});
    Input::Inject(GamepadConnectionEvent{false});
    StepSeconds(3);
    ExpectVictory(*this);
}

} // namespace
