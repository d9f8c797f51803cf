#include "Backtrace.h"
#include "Crash.h"
#include "CrashOutput.h"
#include "CrashReport.h"
#include "ScriptScope.h"
#include "SignalStack.h"

#include <tenon/scene/GameObject.h>
#include <tenon/scene/Time.h>

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

namespace tenon
{
namespace
{

using detail::ScriptScope;

constexpr std::array FatalSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
/// A report that waits for a lock which the crash left held must still end.
constexpr unsigned MaxReportSeconds = 20;
constexpr std::uintptr_t Nearby = 64 << 10;

int reportDescriptor = STDERR_FILENO;
std::atomic<pid_t> reportingThread;
sigjmp_buf* volatile afterAttempt = nullptr;

/// For a step that reads memory which the script may have spoilt: if it crashes in turn, the report goes on.
void Attempt(FunctionRef<void()> step)
{
    sigjmp_buf place;
    afterAttempt = &place;
    if (sigsetjmp(place, 1) == 0)
        step();
    afterAttempt = nullptr;
}

/// Where the thread was when the signal came.
class Registers
{
public:
    explicit Registers(void* context) : _machine(&static_cast<ucontext_t*>(context)->uc_mcontext) {}

#if defined(__x86_64__)
    std::uintptr_t GetStack() const { return static_cast<std::uintptr_t>(_machine->gregs[REG_RSP]); }
    std::uintptr_t GetCode() const { return static_cast<std::uintptr_t>(_machine->gregs[REG_RIP]); }

    /// After a call to nowhere, only the caller's frame can be unwound.
    void ReturnToCaller() const
    {
        _machine->gregs[REG_RIP] = *reinterpret_cast<greg_t*>(_machine->gregs[REG_RSP]) - 1;
        _machine->gregs[REG_RSP] += greg_t{sizeof(greg_t)};
    }
#elif defined(__aarch64__)
    std::uintptr_t GetStack() const { return _machine->sp; }
    std::uintptr_t GetCode() const { return _machine->pc; }
    void ReturnToCaller() const { _machine->pc = _machine->regs[30] - 4; }
#endif

private:
    mcontext_t* _machine;
};

void PrintScope(const ScriptScope& scope)
{
    PrintInCrash("{} of {}", scope.GetActivity(), scope.GetType().name);
    Attempt(
        [&]
        {
            if (const Transform* object = scope.GetObject())
                PrintInCrash(" on '{:.200}'", DataOf(detail::Node::Of(object)).name);
        });
}

void PrintMemoryFault(const siginfo_t& signal, const Registers& registers)
{
    const auto address = reinterpret_cast<std::uintptr_t>(signal.si_addr);
    const std::uintptr_t stackInUse =
        std::max(registers.GetStack() + Nearby, reinterpret_cast<std::uintptr_t>(ScriptScope::GetInnermost()));
    if (signal.si_code <= 0 || signal.si_code == SI_KERNEL)
        WriteUnbuffered("segmentation fault");
    else if (address == registers.GetCode())
    {
        PrintInCrash("segmentation fault: a call to {:#x}, where there is no code", address);
        Attempt([&] { registers.ReturnToCaller(); });
    }
    else if (address + Nearby > registers.GetStack() && address < stackInUse)
        WriteUnbuffered("stack overflow, from endless recursion or a very large local");
    else
        PrintInCrash("segmentation fault at {:#x}{}", address, address < Nearby ? ", through a null pointer" : "");
}

void PrintCause(const siginfo_t& signal, const Registers& registers)
{
    switch (signal.si_signo)
    {
    case SIGSEGV: PrintMemoryFault(signal, registers); break;
    case SIGBUS: PrintInCrash("bus error at {}", signal.si_addr); break;
    case SIGFPE: WriteUnbuffered("an integer division by zero, or one that overflows"); break;
    case SIGABRT: WriteUnbuffered("aborted"); break;
    default: WriteUnbuffered("illegal instruction, which compilers put where behaviour is undefined");
    }
}

void PrintCulprit(const ScriptScope* scope)
{
    while (scope != nullptr && scope->GetType().kind != ComponentType::Script)
        scope = scope->GetOuter();
    PrintInCrash("{}\n", scope != nullptr ? std::string_view(scope->GetType().name) : "");
    Attempt(
        [&]
        {
            if (const Transform* object = scope != nullptr ? scope->GetObject() : nullptr)
                PrintInCrash("{:016x}", static_cast<std::uint64_t>(object->GetGameObject()->GetId()));
        });
    WriteUnbuffered("\n");
}

void Report(const Disaster& disaster)
{
    const ScriptScope* scope = disaster.scope;
    if (reportDescriptor != STDERR_FILENO)
        PrintCulprit(scope);
    PrintInCrash("error: {} {}", disaster.verb, scope != nullptr ? "in " : "outside any script's hook");
    if (scope != nullptr)
        PrintScope(*scope);
    else if (isLoadingScripts)
        WriteUnbuffered(", in a static initialiser or Reflect");
    if (Time::FrameCount() > 0)
        PrintInCrash(", in frame {}", Time::FrameCount());
    WriteUnbuffered(": ");
    disaster.printCause();
    WriteUnbuffered("\n");
    for (int shown = 0; scope != nullptr && scope->GetOuter() != nullptr; ++shown)
    {
        scope = scope->GetOuter();
        if (shown >= 8)
            continue;
        WriteUnbuffered("  set off by ");
        PrintScope(*scope);
        WriteUnbuffered("\n");
    }

    static Backtrace backtrace;
    Attempt([&] { backtrace.Capture(scope, disaster.isInSignalHandler); });
    backtrace.Print();
}

void HandleCrash(int /*number*/, siginfo_t* signal, void* context)
{
    const auto printCause = [&, hadNoMemory = errno == ENOMEM]
    {
        PrintCause(*signal, Registers(context));
        if (hadNoMemory)
            WriteUnbuffered(", after it ran out of memory");
    };
    ReportAndExit({"crashed", ScriptScope::GetInnermost(), printCause, true});
}

} // namespace

thread_local constinit bool isLoadingScripts = false;

void ReportAndExit(const Disaster& disaster)
{
    if (pid_t first = 0; !reportingThread.compare_exchange_strong(first, gettid()))
    {
        while (first != gettid())
            pause();
        if (afterAttempt != nullptr)
            siglongjmp(*afterAttempt, 1);
        _exit(CrashExitStatus);
    }
    // A watchdog would take a slow report for a script that hangs, and cut it short.
    sigset_t others;
    sigfillset(&others);
    for (const int number : FatalSignals)
        sigdelset(&others, number);
    sigdelset(&others, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &others, nullptr);
    std::signal(SIGALRM, [](int) { _exit(CrashExitStatus); });
    alarm(MaxReportSeconds);
    // Finding the lines of a backtrace takes memory.
    if (rlimit limit{}; getrlimit(RLIMIT_DATA, &limit) == 0)
    {
        limit.rlim_cur += std::min<rlim_t>(limit.rlim_max - limit.rlim_cur, 1U << 30U);
        setrlimit(RLIMIT_DATA, &limit);
    }
    Report(disaster);
    // What the script printed before it crashed.
    Attempt([] { std::fflush(stdout); });
    _exit(CrashExitStatus);
}

void WriteUnbuffered(std::string_view text)
{
    for (ssize_t written = 0; !text.empty() && (written = write(reportDescriptor, text.data(), text.size())) > 0;)
        text.remove_prefix(static_cast<std::size_t>(written));
}

void SendCrashReportsTo(int descriptor)
{
    reportDescriptor = descriptor;
    std::atexit(
        []
        {
            const auto printCause = [] { WriteUnbuffered("exit was called; a game ends with World::RequestQuit"); };
            ReportAndExit({"ended", ScriptScope::GetInnermost(), printCause, false});
        });
}

void CatchCrashes()
{
    EnsureSignalStack();
    struct sigaction action = {};
    action.sa_sigaction = HandleCrash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int number : FatalSignals)
        sigaction(number, &action, nullptr);
}

} // namespace tenon
