// tenon-host GAME PATIENCE MEMORY: runs a world for the editor, whose HostProcess starts it.

#include "Crash.h"
#include "Host.h"
#include "HostDescriptors.h"
#include "HostLog.h"
#include "Lifecycle.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace
{

using namespace tenon;
namespace descriptor = protocol::host_descriptor;

/// However the editor ends, its end of the socket closes. A game that is not stuck has ended by itself in this time.
void EndWithEditor()
{
    pollfd socket{descriptor::Socket, POLLRDHUP, 0};
    while (poll(&socket, 1, -1) <= 0)
        continue;
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    std::_Exit(0);
}

void PrepareProcess()
{
    CatchCrashes();
    SendCrashReportsTo(descriptor::Report);
    std::signal(SIGPIPE, SIG_IGN);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    // If the machine runs out of memory, this goes before the editor.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
    std::thread(EndWithEditor).detach();
}

[[noreturn]] void Serve(const char* path, std::chrono::milliseconds patience, std::size_t memory)
{
    host::EditorLink link(descriptor::Socket);
    host::HostLog log(link);
    const Game game(path);
    log.SetProjectFolder(game.GetProject().root);
    host::Host host(game, link, log);
    LimitMemory(memory);
    Watchdog watchdog(patience);
    host.Run(watchdog);
    // Nobody waits for a large world to be taken apart.
    std::_Exit(0);
}

} // namespace

int main(int count, char** words)
{
    const auto keepFromChildren = [](int number) { return fcntl(number, F_SETFD, FD_CLOEXEC) == 0; };
    if (count != 4 ||
        !std::ranges::all_of(std::array{descriptor::Socket, descriptor::Pixels, descriptor::Report}, keepFromChildren))
    {
        std::fputs("tenon-host is started by `tenon edit`\n", stderr);
        return 2;
    }
    PrepareProcess();
    try
    {
        Serve(words[1], std::chrono::milliseconds(std::stoll(words[2])), std::stoull(words[3]));
    }
    catch (...)
    {
        dprintf(descriptor::Report, "\n\n%s\n", detail::DescribeException().c_str());
    }
    std::_Exit(1);
}
