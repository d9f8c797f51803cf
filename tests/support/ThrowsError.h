#pragma once

#include <tenon/core/Error.h>

#include <gmock/gmock.h>

namespace tenon::test
{

/// Matches a function that throws an Error whose message contains `text`.
inline auto ThrowsErrorWith(const std::string& text)
{
    return testing::ThrowsMessage<Error>(testing::HasSubstr(text));
}

} // namespace tenon::test
