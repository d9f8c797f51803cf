#pragma once

#include "LogSink.h"

#include <string>

namespace tenon::test
{

/// Collects what is logged while it lives.
class LogCapture
{
public:
    LogCapture();

    /// The lines so far, each with its line break; the capture starts afresh.
    std::string Take();

private:
    std::string _text;
    LogSink _sink;
};

} // namespace tenon::test
