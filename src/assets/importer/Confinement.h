#pragma once

#include <filesystem>
#include <string_view>

namespace tenon::importer
{

/// Limits this process's memory and time, and keeps what libraries print out of its answer.
class Confinement
{
public:
    /// A larger file is given longer.
    explicit Confinement(const std::filesystem::path& model);

    /// Writes the answer to the real standard output, and ends the process.
    [[noreturn]] void Finish(std::string_view answer, bool succeeded) const;

private:
    int _output;
};

} // namespace tenon::importer
