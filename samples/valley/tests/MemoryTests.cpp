#include <tenon/testing/GameTest.h>

#include <fstream>
#include <iostream>

#include <malloc.h>
#include <unistd.h>
using namespace tenon;

namespace
{

struct Memory
{
    /// In KiB.
    long heap = 0;
    long resident = 0;
};

Memory MeasureMemory()
{
    long pages = 0;
    long residentPages = 0;
    std::ifstream("/proc/self/statm") >> pages >> residentPages;
    const struct mallinfo2 heap = mallinfo2();
    return {static_cast<long>((heap.uordblks + heap.hblkhd) / 1024), residentPages * sysconf(_SC_PAGESIZE) / 1024};
}

class LongGame : public GameTest
{
public:
    void WaitFor(std::string_view scene)
    {
        ASSERT_TRUE(StepUntil([&] { return SceneManager::GetActiveScene()->GetName() == scene; }, 60)) << scene;
        StepSeconds(1);
    }

    void Visit(std::string_view object, int whirls)
    {
        Find<Transform>("Hero")->SetPosition(Find<Transform>(object)->GetPosition());
        for (; whirls > 0; --whirls)
        {
            Tap(KeyCode::F);
            StepSeconds(0.2);
        }
    }

    /// From the title, wins, loses and comes back.
    void PlayRound()
    {
        Click("Play");
        WaitFor("valley");
        Visit("Circle nest", 50);
        for (const char* ember : {"Island ember", "Mill ember", "Stacks ember", "Ruin ember"})
            Visit(ember, 2);
        Visit("Quest", 0);
        WaitFor("won");
        Click("Again");
        WaitFor("valley");
        Visit("Circle nest", 0);
        WaitFor("lost");
        Click("Title");
        WaitFor("title");
    }

    void PlayUntilMinute(int minute)
    {
        while (Time::ElapsedTime() < minute * 60 && !HasFailure())
            PlayRound();
    }
};

TEST_F(LongGame, ThirtyMinutesOfSceneChangesLeaveMemoryFlat)
{
    SetFrameTime(1.0 / 30);
    LoadScene();
    Step();
    PlayUntilMinute(5);
    const Memory early = MeasureMemory();
    PlayUntilMinute(30);
    const Memory late = MeasureMemory();
    std::cout << fmt::format("From minute 5 to minute 30: heap {} to {} KiB, resident {} to {} KiB\n", early.heap,
                             late.heap, early.resident, late.resident);
    EXPECT_LT(late.heap - early.heap, 128);
    EXPECT_LT(late.resident - early.resident, 2048);
}

} // namespace
