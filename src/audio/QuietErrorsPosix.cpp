#include "QuietErrors.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace tenon::detail
{

QuietErrors::QuietErrors() : _saved(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0))
{
    if (_saved < 0)
        return;
    std::fflush(stderr);
    if (const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0)
    {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
}

QuietErrors::~QuietErrors()
{
    if (_saved < 0)
        return;
    std::fflush(stderr);
    dup2(_saved, STDERR_FILENO);
    close(_saved);
}

} // namespace tenon::detail
