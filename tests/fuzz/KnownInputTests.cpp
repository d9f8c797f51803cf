#include "Targets.h"

#include <gtest/gtest.h>

namespace tenon::fuzz
{

void PrintTo(const Target& target, std::ostream* stream)
{
    *stream << target.name;
}

namespace
{

using KnownInputs = testing::TestWithParam<Target>;

// The seeds, and every input with which the fuzzer once found a fault.
TEST_P(KnownInputs, BreakNoPromise)
{
    int taken = 0;
    for (const std::string& input : GetParam().GetInputs())
        EXPECT_NO_THROW(taken += GetParam().run(input) ? 1 : 0) << input;
    EXPECT_GT(taken, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, KnownInputs, testing::ValuesIn(GetTargets().begin(), GetTargets().end()));

} // namespace
} // namespace tenon::fuzz
