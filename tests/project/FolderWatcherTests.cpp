#include "watch/FolderWatcher.h"

#include "TempFolder.h"

#include <gmock/gmock.h>

#include <future>
#include <thread>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct WatchedFolder : testing::Test
{
    /// What the script held when the first burst was told.
    std::string AwaitFirstBurst()
    {
        std::future<std::string> text = seen.get_future();
        return text.wait_for(60s) == std::future_status::ready ? text.get() : "no burst";
    }

    void Note()
    {
        if (!std::exchange(wasTold, true))
            seen.set_value(exists(script) ? folder.Read("scripts/A.h") : "gone");
    }

    TempFolder folder;
    fs::path script = folder.Write("scripts/A.h", "old");
    std::promise<std::string> seen;
    bool wasTold = false;
    FolderWatcher watcher{folder.GetPath(), [this](const std::vector<fs::path>&) { Note(); }};
};

TEST_F(WatchedFolder, ASourceThatIsBrieflyGoneOrEmptyIsToldOfOnceItIsBack)
{
    fs::rename(script, folder / "scripts/A.h~");
    std::this_thread::sleep_for(50ms);
    folder.Write("scripts/A.h", "");
    std::this_thread::sleep_for(50ms);
    folder.Write("scripts/A.h", "new");
    EXPECT_EQ(AwaitFirstBurst(), "new");
}

TEST_F(WatchedFolder, OneThatStaysAwayIsToldOfToo)
{
    fs::remove(script);
    EXPECT_EQ(AwaitFirstBurst(), "gone");
}

} // namespace
} // namespace tenon::test
