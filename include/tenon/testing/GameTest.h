#pragma once

// All that a game's test needs: the engine, GoogleTest with its matchers, and a fixture.

#if !__has_include(<gmock/gmock.h>)
#error "A game's tests need GoogleTest; on Debian or Ubuntu, get it with `sudo apt install libgmock-dev`"
#endif

#include <tenon/Tenon.h>
#include <tenon/testing/TestGame.h>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tenon
{

/// Gives each TEST_F a game of its own. An error that is logged fails the test, unless TakeErrors has taken it.
class GameTest : public ::testing::Test, public TestGame
{
public:
    using TestGame::TestGame;

    ~GameTest() override
    {
        EndGame();
        const ::testing::TestInfo* test = ::testing::UnitTest::GetInstance()->current_test_info();
        if (const std::vector<std::string> errors = TakeErrors(); !errors.empty())
            ADD_FAILURE_AT(test->file(), test->line())
                << fmt::format("The game logged {} error(s). The first: {}", errors.size(), errors.front());
    }
};

namespace detail
{

template <class T>
struct NearMatcher
{
    using is_gtest_matcher = void; // NOLINT(readability-identifier-naming): GoogleTest chooses this name

    bool MatchAndExplain(const T& actual, std::ostream* explanation) const
    {
        float gap = 0;
        if constexpr (std::is_same_v<T, Quat>)
            gap = Quat::Angle(actual, expected);
        else
            gap = T::Distance(actual, expected);
        if (explanation != nullptr)
            *explanation << "which is " << gap << " away";
        return gap <= tolerance;
    }

    void DescribeTo(std::ostream* out) const { *out << fmt::format("is within {} of {}", tolerance, expected); }
    void DescribeNegationTo(std::ostream* out) const { *out << fmt::format("is over {} from {}", tolerance, expected); }

    T expected;
    float tolerance;
};

} // namespace detail

/// For EXPECT_THAT: a Vec2 or Vec3 within a distance of this one, or a Quat within an angle in degrees.
template <class T = Vec3>
::testing::Matcher<T> IsNear(const T& expected, float tolerance = 0.001f)
{
    return detail::NearMatcher<T>{expected, tolerance};
}

// How GoogleTest shows these in a failure.

inline void PrintTo(const Vec2& value, std::ostream* out)
{
    *out << ToString(value);
}
inline void PrintTo(const Vec3& value, std::ostream* out)
{
    *out << ToString(value);
}
inline void PrintTo(const Vec4& value, std::ostream* out)
{
    *out << ToString(value);
}
inline void PrintTo(const Quat& value, std::ostream* out)
{
    *out << ToString(value);
}
inline void PrintTo(const Color& value, std::ostream* out)
{
    *out << ToString(value);
}

} // namespace tenon
