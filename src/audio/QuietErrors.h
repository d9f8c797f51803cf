#pragma once

namespace tenon::detail
{

/// Discards all that the process writes to standard error while it lives.
class QuietErrors
{
public:
    QuietErrors();
    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;
    ~QuietErrors();

private:
    int _saved = -1;
};

} // namespace tenon::detail
