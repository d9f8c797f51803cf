#include "Profiler.h"

#include <gmock/gmock.h>

namespace tenon::test
{

using namespace std::chrono_literals;

TEST(Profiler, TheLongestIsTheWorstFrameAndSpansStopAtTheLimit)
{
    Profiler profiler(3);
    for (const auto length : {4ms, 3ms})
    {
        profiler.Add({{"Update", "Spin"}, {}, length});
        profiler.Add({{"Update", "Spin"}, {}, 1ms});
        profiler.Add({{Profiler::Frame, {}}, {}, 9ms});
    }
    EXPECT_EQ(profiler.GetTotals().at(0).sum, 9ms);
    EXPECT_EQ(profiler.GetTotals().at(0).longest, 5ms);
    EXPECT_EQ(profiler.GetSpans().size(), 3U);
}

} // namespace tenon::test
