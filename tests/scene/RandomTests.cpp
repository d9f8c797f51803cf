#include "SceneTest.h"

namespace tenon::test
{

using RandomNumbers = SceneTest;

TEST_F(RandomNumbers, RepeatForASeedWhateverIsCreatedMeanwhile)
{
    Random::SetSeed(42);
    const float first = Random::Value();
    EXPECT_NE(Random::Value(), first);
    Random::SetSeed(42);
    Create("takes an id");
    EXPECT_EQ(Random::Value(), first);
}

TEST_F(RandomNumbers, CoverTheirRangeEvenly)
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
