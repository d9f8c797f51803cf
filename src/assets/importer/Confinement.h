#pragma once

#include <string_view>

namespace tenon::importer
{

/// Limits this process's memory and time, and keeps what libraries print out of its answer.
class Confinement
{
public:
    Confinement();

    /// Writes the answer to the real standard output, and ends the process.
    [[noreturn]] void Finish(std::string_view answer, bool succeeded) const;

private:
    int _output;
};

} // namespace tenon::importer
