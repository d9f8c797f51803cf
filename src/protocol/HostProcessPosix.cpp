#include "HostProcess.h"

#include "Channel.h"
#include "HostDescriptors.h"
#include "Ids.h"
#include "LogLimiter.h"
#include "SharedPixels.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace tenon::protocol
{
namespace
{

using Clock = std::chrono::steady_clock;

/// What one Poll reads.
constexpr std::size_t MessageBytes = 4 << 20;
constexpr std::size_t PrintedBytes = 64 << 10;
constexpr std::size_t ReportBytes = 64 << 10;

void RequireToStart(bool succeeded, int cause = errno)
{
    if (!succeeded)
        throw Error("cannot start tenon-host: " + std::generic_category().message(cause));
}

class Descriptor
{
public:
    /// It is moved above the numbers that a host's are given, so that they can be given in any order.
    explicit Descriptor(int number)
    {
        RequireToStart(number >= 0, errno);
        _number = fcntl(number, F_DUPFD_CLOEXEC, host_descriptor::Report + 1);
        close(number);
        RequireToStart(_number >= 0, EMFILE);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { Close(); }

    void Close()
    {
        if (_number >= 0)
            close(std::exchange(_number, -1));
    }

    operator int() const { return _number; }

private:
    int _number = -1;
};

struct Connection
{
    Descriptor ours;
    Descriptor theirs;
};

Connection ConnectBothWays()
{
    std::array ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Connection ConnectInwards()
{
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string ReadWhatIsThere(int pipe, std::size_t mostBytes)
{
    std::string text(mostBytes, '\0');
    text.resize(static_cast<std::size_t>(std::max<ssize_t>(read(pipe, text.data(), text.size()), 0)));
    return text;
}

std::string_view TakeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// A game has a moment for its last hooks.
void ReapInTheBackground(pid_t child)
{
    const auto reap = [child]
    {
        for (int turn = 0; waitpid(child, nullptr, WNOHANG) == 0; ++turn)
        {
            if (turn == 100)
                kill(child, SIGKILL);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    };
    std::thread(reap).detach();
}

std::string DescribeStatus(int status)
{
    if (!WIFSIGNALED(status))
        return fmt::format("the host ended with status {}", WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGKILL)
        return "the host was killed, perhaps because the machine ran out of memory";
    return fmt::format("the host was ended by a signal: {}", strsignal(WTERMSIG(status)));
}

} // namespace

class HostProcess::State
{
public:
    State(const std::filesystem::path& game, const HostLimits& limits)
    {
        Spawn({(FindEngineFolder() / "tenon-host").string(), game.string(), std::to_string(limits.patience.count()),
               std::to_string(limits.memory)});
        for (Connection* connection : {&_socket, &_output, &_report})
            connection->theirs.Close();
        Watch(EPOLL_CTL_ADD, _socket.ours, EPOLLIN);
        Watch(EPOLL_CTL_ADD, _output.ours, EPOLLIN);
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State()
    {
        if (!_hasEnded)
            ReapInTheBackground(child);
    }

    void Send(const ToHost& message)
    {
        if (_hasEnded)
            return;
        if (const auto* scene = std::get_if<OpenScene>(&message))
            PostScene(message, *scene);
        else
            _channel.Post(message);
        if (AsksAboutScene(message))
            _lastScene.reset();
        Flush();
    }

    std::vector<FromHost> Poll()
    {
        if (_hasEnded)
            return {};
        // In this order, so that nothing which a host said or printed before its end, or before a Pong, comes after.
        int status = 0;
        _hasEnded = waitpid(child, &status, WNOHANG) != 0;
        Flush();
        const bool isOpen = _channel.Receive(MessageBytes);
        ReadPrinted();
        TakeMessages();
        if (_hasEnded)
            End(status);
        else if (!isOpen || !_problem.empty())
            kill(child, SIGKILL);
        return std::exchange(_batch, {});
    }

    Descriptor events{epoll_create1(EPOLL_CLOEXEC)};
    Descriptor memory{SharedPixels::Create()};
    SharedPixels pixels{memory};
    Clock::time_point lastSign = Clock::now();
    pid_t child = 0;

private:
    void Spawn(std::vector<std::string> command)
    {
        std::vector<char*> words;
        for (std::string& word : command)
            words.push_back(word.data());
        words.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, _output.theirs, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, _output.theirs, STDERR_FILENO);
        posix_spawn_file_actions_adddup2(&actions, _socket.theirs, host_descriptor::Socket);
        posix_spawn_file_actions_adddup2(&actions, memory, host_descriptor::Pixels);
        posix_spawn_file_actions_adddup2(&actions, _report.theirs, host_descriptor::Report);
        const int cause = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        RequireToStart(cause == 0, cause);
    }

    void Watch(int operation, int descriptor, std::uint32_t kinds) const
    {
        epoll_event event{kinds, {}};
        epoll_ctl(events, operation, descriptor, &event);
    }

    void PostScene(const ToHost& message, const OpenScene& scene)
    {
        _lastSceneWarns = (_lastScene && _channel.Withdraw(*_lastScene) && _lastSceneWarns) || scene.reportsWarnings;
        _lastScene = _lastSceneWarns == scene.reportsWarnings
                         ? _channel.Post(message)
                         : _channel.Post(ToHost(OpenScene{scene.fileName, scene.text, scene.play, true}));
    }

    void Flush()
    {
        _channel.Flush();
        if (const bool isWaiting = _channel.GetQueuedBytes() > 0; std::exchange(_isWaiting, isWaiting) != isWaiting)
            Watch(EPOLL_CTL_MOD, _socket.ours, isWaiting ? EPOLLIN | EPOLLOUT : EPOLLIN);
    }

    void ReadPrinted()
    {
        _printed += ReadWhatIsThere(_output.ours, PrintedBytes);
        std::string_view left = _printed;
        while (left.find('\n') != std::string_view::npos || left.size() > (_hasEnded ? 0 : LogLimiter::MaxLineBytes))
        {
            LogLine line;
            line.text = TakeLine(left);
            _limiter.Add("the scripts' printed output", std::move(line), [](LogLine&) { return std::string(); });
        }
        _printed = std::string(left);
        _limiter.FlushIfDue();
    }

    /// What the editor would index by, or read past.
    bool IsSound(const FromHost& message) const
    {
        if (const auto* frame = std::get_if<Frame>(&message))
            return !pixels.Of(*frame).empty();
        if (const auto* line = std::get_if<LogLine>(&message))
            return line->level <= LogLevel::Error;
        if (const auto* preview = std::get_if<AssetPreview>(&message))
            return preview->pixels.empty() || (preview->side > 0 && preview->side <= MaxViewSide &&
                                               std::ssize(preview->pixels) == 4 * preview->side * preview->side);
        return !std::holds_alternative<Ended>(message);
    }

    void TakeMessages()
    {
        try
        {
            for (std::optional<FromHost> message; _problem.empty() && (message = _channel.Take<FromHost>());)
            {
                if (!IsSound(*message))
                    throw Error("a message makes no sense");
                if (!std::holds_alternative<LogLine>(*message))
                    lastSign = Clock::now();
                if (std::holds_alternative<Pong>(*message))
                    _limiter.Flush();
                _batch.push_back(std::move(*message));
            }
        }
        catch (const std::exception& error)
        {
            _problem = fmt::format("the host was ended because {}; a script may have spoilt its memory", error.what());
        }
    }

    void End(int status)
    {
        _limiter.Flush();
        Watch(EPOLL_CTL_DEL, _socket.ours, 0);
        Watch(EPOLL_CTL_DEL, _output.ours, 0);
        const std::string lastWords = ReadWhatIsThere(_report.ours, ReportBytes);
        std::string_view left = lastWords;
        Ended ended;
        ended.script = TakeLine(left);
        ended.object = ParseId(TakeLine(left)).value_or(ObjectId::None);
        if (constexpr std::string_view Prefix = "error: "; left.starts_with(Prefix))
            left.remove_prefix(Prefix.size());
        ended.report = left.substr(0, left.find_last_not_of('\n') + 1);
        if (ended.report.empty())
            ended.report = _problem.empty() ? DescribeStatus(status) : _problem;
        _batch.emplace_back(std::move(ended));
    }

    Connection _socket = ConnectBothWays();
    Connection _output = ConnectInwards();
    /// The pipe holds a whole report, so it is read only at the end.
    Connection _report = ConnectInwards();
    Channel _channel{_socket.ours};
    std::vector<FromHost> _batch;
    LogLimiter _limiter{[this](LogLine line) { _batch.emplace_back(std::move(line)); }};
    /// A line that has not ended yet.
    std::string _printed;
    /// The OpenScene that a newer one may replace.
    std::optional<std::uint64_t> _lastScene;
    bool _lastSceneWarns = false;
    bool _isWaiting = false;
    bool _hasEnded = false;
    /// Why it was killed.
    std::string _problem;
};

HostProcess::HostProcess(const std::filesystem::path& game, const HostLimits& limits)
    : _state(std::make_unique<State>(game, limits))
{
}

HostProcess::~HostProcess() = default;

void HostProcess::Send(const ToHost& message)
{
    _state->Send(message);
}

std::vector<FromHost> HostProcess::Poll()
{
    return _state->Poll();
}

int HostProcess::GetDescriptor() const
{
    return _state->events;
}

std::span<const std::uint8_t> HostProcess::GetPixels(const Frame& frame) const
{
    return _state->pixels.Of(frame);
}

std::chrono::milliseconds HostProcess::GetSilence() const
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - _state->lastSign);
}

int HostProcess::GetProcessId() const
{
    return _state->child;
}

} // namespace tenon::protocol
