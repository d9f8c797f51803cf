#pragma once

#include "LogSink.h"

#include <memory>
#include <string>
#include <vector>

namespace tenon
{

/// What one TestGame has logged. Several may be alive, and end in any order: a line goes to the last that listened.
class GameLog
{
public:
    GameLog();
    GameLog(const GameLog&) = delete;
    GameLog& operator=(const GameLog&) = delete;
    ~GameLog();

    void Listen();

    std::vector<std::string> lines;
    std::vector<std::string> errors;

private:
    std::shared_ptr<LogSink> _sink;
};

} // namespace tenon
