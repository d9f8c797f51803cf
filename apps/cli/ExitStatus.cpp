#include "ExitStatus.h"

#include "Crash.h"
#include "Game.h"

#include <tenon/core/Log.h>

namespace tenon::cli
{

ExitStatus RunCommand(FunctionRef<ExitStatus()> command)
{
    CatchCrashes();
    try
    {
        return command();
    }
    catch (const AlreadyReported&)
    {
        return Failed;
    }
    catch (const std::bad_alloc&)
    {
        Log::Error("out of memory");
    }
    catch (const std::exception& error)
    {
        Log::Error(error.what());
    }
    return Failed;
}

} // namespace tenon::cli
