#include "Progress.h"

#include "System.h"

#include <fmt/core.h>

#include <cstdio>
#include <mutex>

namespace tenon
{
namespace
{

constexpr std::string_view EraseLine = "\r\x1b[K";

struct Terminal
{
    std::mutex mutex;
    const Progress* speaker = nullptr;
    std::string line;
};

Terminal& GetTerminal()
{
    static Terminal terminal;
    return terminal;
}

/// One write, so that lines from several processes do not mingle. A closed standard error is no reason to stop.
void Write(std::string_view text)
{
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

} // namespace

Progress::~Progress()
{
    Terminal& terminal = GetTerminal();
    const std::scoped_lock lock(terminal.mutex);
    if (terminal.speaker != this)
        return;
    terminal.speaker = nullptr;
    Write(EraseLine);
}

void Progress::Show(std::string_view line)
{
    Terminal& terminal = GetTerminal();
    const std::scoped_lock lock(terminal.mutex);
    if ((terminal.speaker != nullptr && terminal.speaker != this) || !IsStandardErrorTerminal())
        return;
    terminal.speaker = this;
    // With wrapping off, since only the cursor's own row can be erased.
    terminal.line = fmt::format("{}\x1b[?7l{}\x1b[?7h", EraseLine, line);
    Write(terminal.line);
}

void Progress::WriteAbove(std::string_view lines)
{
    Terminal& terminal = GetTerminal();
    const std::scoped_lock lock(terminal.mutex);
    if (terminal.speaker != nullptr)
        Write(fmt::format("{}{}{}", EraseLine, lines, terminal.line));
    else
        Write(lines);
}

} // namespace tenon
