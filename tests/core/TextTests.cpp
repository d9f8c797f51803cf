#include "Diagnostics.h"
#include "Ids.h"
#include "LogCapture.h"
#include "Numbers.h"
#include "Spelling.h"

#include <gmock/gmock.h>

#include <bit>
#include <random>

namespace tenon::test
{

TEST(Numbers, OrdinarySpellingsAreRead)
{
    for (const char* text : {"1.5", " 1.5 ", "+1.5", "1.5f", "15E-1", "0.15e+1"})
    {
        float value = 0;
        EXPECT_EQ(ParseValue(text, value), nullptr) << text;
        EXPECT_EQ(value, 1.5f) << text;
    }
}

TEST(Numbers, AnythingElseIsRefusedAndLeavesTheValue)
{
    for (const char* text : {"", "1,5", "nan", "-inf", "1e99", "1.5m", "1 5", "+-1", "0x10", "f"})
    {
        float value = 7;
        EXPECT_NE(ParseValue(text, value), nullptr) << text;
        EXPECT_EQ(value, 7) << text;
    }
    std::uint64_t whole = 7;
    EXPECT_NE(ParseValue("-1", whole), nullptr);
    EXPECT_NE(ParseValue("1.5", whole), nullptr);
    EXPECT_NE(ParseValue("9007199254740993.0", whole), nullptr);
    EXPECT_EQ(whole, 7U);
    EXPECT_EQ(ParseValue("+1.5E3", whole), nullptr);
    EXPECT_EQ(whole, 1500U);
}

TEST(Numbers, EveryFloatReadsBackToItsBits)
{
    EXPECT_EQ(FormatReal(0.1f), "0.1");
    EXPECT_EQ(FormatReal(-0.0f), "-0");
    std::mt19937 random(1);
    for (int i = 0; i < 100000; ++i)
    {
        const auto bits = static_cast<std::uint32_t>(random());
        if (!std::isfinite(std::bit_cast<float>(bits)))
            continue;
        float back = 0;
        ASSERT_EQ(ParseValue(FormatReal(std::bit_cast<float>(bits)), back), nullptr) << bits;
        ASSERT_EQ(std::bit_cast<std::uint32_t>(back), bits);
    }
}

TEST(Ids, TextRoundTripsAndDerivedIdsNeverChange)
{
    const ObjectId id = RandomId();
    EXPECT_NE(id, RandomId());
    EXPECT_EQ(ParseId(ToString(id)), id);
    EXPECT_EQ(ParseId("00000000000000FF"), ObjectId{255});
    EXPECT_FALSE(ParseId("0000000000000000") || ParseId("ff") || ParseId("000000000000000g"));
    EXPECT_EQ(ToString(DeriveId(0, 0)), "e220a8397b1dcdaf");
}

TEST(Spelling, OnlyNearMissesAreSuggested)
{
    const std::vector<std::string> known{"speed", "target"};
    EXPECT_EQ(DidYouMean("sepED", known), " (did you mean 'speed'?)");
    EXPECT_EQ(DidYouMean("mass", known), "");
}

TEST(Log, ALoneArgumentIsPlainText)
{
    LogCapture log;
    Log::Info("{} %s");
    Log::Warn("{} at {}", std::string("{}"), Vec3{1, 2.5f, 3});
    EXPECT_EQ(log.Take(), "{} %s\nwarning: {} at (1, 2.5, 3)\n");
}

TEST(Diagnostics, AreLoggedInLineOrder)
{
    LogCapture log;
    Diagnostics problems;
    problems.Error({"a.xml", 12}, "late");
    problems.Warn({"a.xml", 3}, "early");
    EXPECT_TRUE(problems.HasErrors());
    problems.Flush();
    EXPECT_EQ(log.Take(), "a.xml:3: warning: early\na.xml:12: error: late\n");
}

} // namespace tenon::test
