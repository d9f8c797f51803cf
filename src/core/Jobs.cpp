#include "Jobs.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace tenon
{

struct Jobs::Threads
{
    explicit Threads(int count)
        : limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(count)), arena(count)
    {
    }

    /// Lets there be more threads than cores, if that is what was asked.
    tbb::global_control limit;
    tbb::task_arena arena;
};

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
    using Range = tbb::blocked_range<std::size_t>;
    const auto runRange = [work](const Range& range)
    {
        for (std::size_t index = range.begin(); index != range.end(); ++index)
            work(index);
    };
    const Range all(0, count, grain);
    if (_threadCount == 1 || count <= grain)
    {
        runRange(all);
        return;
    }
    if (!_threads)
        _threads = std::make_unique<Threads>(_threadCount);
    _threads->arena.execute([&] { tbb::parallel_for(all, runRange); });
}

} // namespace tenon
