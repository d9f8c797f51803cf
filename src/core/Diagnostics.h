#pragma once

#include <tenon/core/Log.h>

#include <string>
#include <vector>

namespace tenon
{

struct SourcePlace
{
    std::string file;
    /// From 1; 0 where the problem is with the file as a whole.
    std::size_t line = 0;
};

struct Diagnostic
{
    LogLevel level = LogLevel::Error;
    SourcePlace place;
    /// What is wrong, and how to mend it.
    std::string message;

    /// "file:line: error: message"
    std::string ToText() const;
};

/// The problems found in some input. Readers note all that they can, so that the user mends them in one go.
class Diagnostics
{
public:
    void Error(SourcePlace place, std::string message);
    void Warn(SourcePlace place, std::string message);

    std::size_t GetErrorCount() const { return _errorCount; }
    bool HasErrors() const { return _errorCount > 0; }
    const std::vector<Diagnostic>& GetAll() const { return _all; }
    /// A line for each problem.
    std::string ToText() const;

    /// Logs the problems, each file's in line order, and forgets them.
    void Flush();

    /// False lets a reader go on as if its errors were warnings.
    bool countsErrors = true;

private:
    std::vector<Diagnostic> _all;
    std::size_t _errorCount = 0;
};

} // namespace tenon
