#pragma once

#include <tenon/core/FunctionRef.h>

#include <cstddef>
#include <memory>

namespace tenon
{

/// Shares loops among threads. None is started until a loop needs it.
class Jobs
{
public:
    Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    /// 0 means one for each core.
    void SetThreadCount(int count);
    int GetThreadCount() const { return _threadCount; }

    /// Calls `work` for each index below `count`, in any order, and waits. Up to `grain` calls stay on one thread.
    void ForEach(std::size_t count, std::size_t grain, FunctionRef<void(std::size_t index)> work);

private:
    struct Threads;

    int _threadCount = 1;
    std::unique_ptr<Threads> _threads;
};

} // namespace tenon
