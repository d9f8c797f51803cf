#include "FolderWatcher.h"

#include "Paths.h"
#include "Posix.h"
#include "ScriptSources.h"

#include <tenon/core/Error.h>
#include <tenon/core/Log.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <poll.h>
#include <set>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <thread>
#include <unistd.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// An editor's save is several steps, a few milliseconds apart.
constexpr int QuietMilliseconds = 10;
/// A game that writes a file in every frame must not hold a save back.
constexpr std::chrono::milliseconds LongestBurst{200};
/// Editors and git take a source away before they write it anew, and a build in between would lose its scripts' state.
constexpr std::chrono::seconds LongestAbsence{2};

bool IsAbsentCode(const fs::path& path)
{
    std::error_code gone;
    return MayBeCode(path) && (!Exists(path) || (path.has_filename() && file_size(path, gone) == 0));
}

std::string DescribeRefusal(const fs::path& folder)
{
    const bool isLimit = errno == ENOSPC || errno == EMFILE;
    return fmt::format("cannot watch '{}': {}", folder.string(),
                       isLimit
                           ? "the system's limit is reached; raise fs.inotify.max_user_watches or max_user_instances"
                           : std::generic_category().message(errno));
}

int RequireOpened(int descriptor, const fs::path& folder)
{
    if (descriptor < 0)
        throw Error(DescribeRefusal(folder));
    return descriptor;
}

} // namespace

class FolderWatcher::State
{
public:
    State(const fs::path& root, Receiver receiver)
        : _root(root), _receiver(std::move(receiver)),
          _events(RequireOpened(inotify_init1(IN_CLOEXEC | IN_NONBLOCK), root)),
          _stop(RequireOpened(eventfd(0, EFD_CLOEXEC), root))
    {
        Watch(root);
        _thread = std::jthread([this] { Run(); });
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { eventfd_write(_stop.Get(), 1); }

private:
    void Watch(const fs::path& top)
    {
        constexpr std::uint32_t Wanted = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR;
        std::set<int> seen;
        for (std::vector<fs::path> left{top}; !left.empty();)
        {
            const fs::path folder = std::move(left.back());
            left.pop_back();
            const int watch = inotify_add_watch(_events.Get(), folder.c_str(), Wanted);
            if (watch < 0 && errno == ENOSPC)
                return Log::Warn(DescribeRefusal(folder));
            if (watch < 0 || !seen.insert(watch).second)
                continue;
            _folders[watch] = folder;
            std::error_code unreadable;
            for (fs::directory_iterator entry(folder, unreadable); entry != end(entry); entry.increment(unreadable))
                if (!entry->path().filename().string().starts_with('.') && entry->is_directory(unreadable))
                    left.push_back(entry->path());
        }
    }

    void Run()
    {
        std::array<pollfd, 2> sources{{{_events.Get(), POLLIN, 0}, {_stop.Get(), POLLIN, 0}}};
        for (auto start = std::chrono::steady_clock::now(); sources[1].revents == 0;)
        {
            const int readyCount = poll(sources.data(), sources.size(), _changed.empty() ? -1 : QuietMilliseconds);
            if (_changed.empty())
                start = std::chrono::steady_clock::now();
            ReadEvents();
            const auto length = std::chrono::steady_clock::now() - start;
            if (!_changed.empty() && (readyCount == 0 || length > LongestBurst) &&
                (length > LongestAbsence || std::ranges::none_of(_changed, IsAbsentCode)))
            {
                _receiver({_changed.begin(), _changed.end()});
                _changed.clear();
            }
        }
    }

    void ReadEvents()
    {
        std::array<char, 16384> bytes{};
        const ssize_t size = read(_events.Get(), bytes.data(), bytes.size());
        for (const char* next = bytes.data(); next - bytes.data() < size;)
        {
            inotify_event event{};
            std::memcpy(&event, next, sizeof event);
            Note(event, event.len > 0 ? next + sizeof event : "");
            next += sizeof event + event.len;
        }
    }

    void Note(const inotify_event& event, std::string_view name)
    {
        if ((event.mask & IN_Q_OVERFLOW) != 0)
        {
            Watch(_root);
            _changed.insert(_root / "");
        }
        const auto folder = _folders.find(event.wd);
        if (folder == _folders.end() || name.empty() || name.starts_with('.'))
            return;
        const fs::path path = (folder->second / name).lexically_normal();
        std::error_code gone;
        if ((event.mask & IN_ISDIR) != 0 || IsFolder(path))
        {
            Watch(path);
            _changed.insert(path / "");
        }
        // A new file is still empty; its closing follows.
        else if ((event.mask & IN_CREATE) == 0 || is_symlink(path, gone))
            _changed.insert(path);
    }

    fs::path _root;
    Receiver _receiver;
    posix::Descriptor _events;
    posix::Descriptor _stop;
    std::map<int, fs::path> _folders;
    std::set<fs::path> _changed;
    std::jthread _thread;
};

FolderWatcher::FolderWatcher(const fs::path& folder, Receiver receiver)
    : _state(std::make_unique<State>(folder, std::move(receiver)))
{
}

FolderWatcher::~FolderWatcher() = default;

} // namespace tenon
