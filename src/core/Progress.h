#pragma once

#include <string_view>

namespace tenon
{

/// A line at the foot of the terminal that says what a long step is doing, and goes when this does. Nothing is written
/// unless standard error is a terminal. Where steps nest, the outermost speaks. For any thread.
class Progress
{
public:
    Progress() = default;
    explicit Progress(std::string_view line) { Show(line); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void Show(std::string_view line);

    /// Writes whole lines to standard error, above the line of progress if there is one.
    static void WriteAbove(std::string_view lines);
};

} // namespace tenon
