#include "Jobs.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <thread>
#include <vector>

namespace tenon
{

#if defined(__SANITIZE_THREAD__)

/// ThreadSanitizer cannot see the ordering inside the packaged oneTBB, and suppressing its reports would hide ours.
/// Plain threads that take every nth index stand in for it, so that neighbours always meet.
struct Jobs::Threads
{
    std::size_t threadCount;

    explicit Threads(int count) : threadCount(static_cast<std::size_t>(count)) {}

    void Share(std::size_t count, std::size_t /*grain*/, FunctionRef<void(std::size_t)> work) const
    {
        const auto runShare = [&](std::size_t first)
        {
            for (std::size_t index = first; index < count; index += threadCount)
                work(index);
        };
        std::vector<std::jthread> helpers;
        for (std::size_t first = 1; first < threadCount; ++first)
            helpers.emplace_back(runShare, first);
        runShare(0);
    }
};

#else

struct Jobs::Threads
{
    /// Lets there be more threads than cores, if that is what was asked.
    tbb::global_control limit;
    tbb::task_arena arena;

    explicit Threads(int count)
        : limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(count)), arena(count)
    {
    }

    void Share(std::size_t count, std::size_t grain, FunctionRef<void(std::size_t)> work)
    {
        using Range = tbb::blocked_range<std::size_t>;
        const auto runRange = [work](const Range& range)
        {
            for (std::size_t index = range.begin(); index != range.end(); ++index)
                work(index);
        };
        arena.execute([&] { tbb::parallel_for(Range(0, count, grain), runRange); });
    }
};

#endif

Jobs::Jobs()
{
    SetThreadCount(0);
}

Jobs::~Jobs() = default;

void Jobs::SetThreadCount(int count)
{
    _threadCount = count > 0 ? count : tbb::info::default_concurrency();
    _threads.reset();
}

void Jobs::ForEach(std::size_t count, std::size_t grain, FunctionRef<void(std::size_t)> work)
{
    if (_threadCount == 1 || count <= grain)
    {
        for (std::size_t index = 0; index < count; ++index)
            work(index);
        return;
    }
    if (!_threads)
        _threads = std::make_unique<Threads>(_threadCount);
    _threads->Share(count, grain, work);
}

} // namespace tenon
