#pragma once

#include <concepts>
#include <utility>

namespace tenon
{

template <class Signature>
class FunctionRef;

/// A callback parameter that never allocates. It borrows the callable, so it must not outlive the call.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)>
{
public:
    template <std::invocable<Arguments...> Callable>
    FunctionRef(const Callable& callable)
        : _callable(&callable), _call([](const void* target, Arguments... arguments) -> Result
                                      { return (*static_cast<const Callable*>(target))(arguments...); })
    {
    }

    Result operator()(Arguments... arguments) const { return _call(_callable, arguments...); }

private:
    const void* _callable;
    Result (*_call)(const void*, Arguments...);
};

} // namespace tenon
