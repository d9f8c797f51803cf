#include "SignalStack.h"

#include "VirtualMemory.h"

#include <csignal>

namespace tenon
{
namespace
{

class SignalStack
{
public:
    SignalStack()
    {
        stack_t stack{};
        _isInUse = sigaltstack(nullptr, &stack) == 0 && stack.ss_flags == SS_DISABLE;
        stack = {.ss_sp = _memory.GetData(), .ss_flags = 0, .ss_size = Size};
        if (_isInUse)
            sigaltstack(&stack, nullptr);
    }

    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;

    ~SignalStack()
    {
        const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
        if (_isInUse)
            sigaltstack(&none, nullptr);
    }

private:
    /// Reading debug information and demangling names both recurse.
    static constexpr std::size_t Size = std::size_t{1} << 20U;

    VirtualMemory _memory{Size, 64};
    bool _isInUse = false;
};

} // namespace

void EnsureSignalStack()
{
    thread_local const SignalStack stack;
}

} // namespace tenon
