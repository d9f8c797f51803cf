#include "VirtualDisplay.h"

#include <array>
#include <csignal>
#include <stdexcept>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tenon::test
{

VirtualDisplay::VirtualDisplay()
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        throw std::runtime_error("cannot make a pipe");
    const auto [readEnd, writeEnd] = ends;
    const std::string writeEndText = std::to_string(writeEnd);

    _server = fork();
    if (_server == 0)
    {
        // A test that crashes takes its server with it.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execlp("Xvfb", "Xvfb", "-displayfd", writeEndText.c_str(), "-screen", "0", "1024x768x24", "-noreset",
               "-nolisten", "tcp", nullptr);
        _exit(EXIT_FAILURE);
    }
    close(writeEnd);

    // The server picks a free number, and writes it as a line once it is ready.
    std::string number;
    for (char digit = 0; read(readEnd, &digit, 1) == 1 && digit != '\n';)
        number += digit;
    close(readEnd);
    if (number.empty())
        throw std::runtime_error("cannot start Xvfb; install the Debian package xvfb");
    _display.emplace("DISPLAY", ":" + number);
}

VirtualDisplay::~VirtualDisplay()
{
    kill(_server, SIGTERM);
    waitpid(_server, nullptr, 0);
}

void VirtualDisplay::Xdotool(const std::string& arguments) const
{
    const std::string command = "timeout 60 xdotool " + arguments;
    if (std::system(command.c_str()) != 0)
        throw std::runtime_error(command + ": failed");
}

} // namespace tenon::test
