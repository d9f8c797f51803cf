#pragma once

#include <tenon/core/FunctionRef.h>

#include <string>

namespace tenon::detail
{

/// Something wrong with an Animator or with a bone's name.
struct Problem
{
    /// Such as "Animator.states[2].clip".
    std::string field;
    /// The cause, and what is done instead.
    std::string message;
};

using ProblemSink = FunctionRef<void(const Problem& problem)>;

} // namespace tenon::detail
