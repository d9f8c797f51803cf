#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenon::test
{

/// The kind of edit, and three numbers that choose what it works on.
using Dice = std::array<std::uint8_t, 4>;

template <class Items>
auto Pick(const Items& items, std::size_t die)
{
    return items[die % items.size()];
}

/// With a fixed seed, so that every run tries the same cases.
template <class Property>
void CheckProperty(Property property, int caseCount)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = caseCount;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace tenon::test
