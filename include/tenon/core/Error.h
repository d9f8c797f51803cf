#pragma once

#include <stdexcept>

namespace tenon
{

/// What Tenon throws. The text is meant for the user: it names the place and the cause.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
    Error(const Error&) = default;
    Error& operator=(const Error&) = default;
    ~Error() override;
};

} // namespace tenon
