#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

namespace tenon
{

namespace detail
{

class Coroutines;

enum class WaitKind : std::uint8_t
{
    /// It goes on at once, in a coroutine that it called or returned to.
    None,
    GameTime,
    RealTime,
    FixedStep,
    Condition,
    OtherTask
};

/// What a started coroutine, with those that it is inside, waits for.
struct TaskWait
{
    WaitKind kind = WaitKind::None;
    double seconds = 0;
    const std::function<bool()>* condition = nullptr;
    std::uint64_t otherTask = 0;
    /// The innermost. Null once the outermost has returned.
    std::coroutine_handle<> next{};
};

/// What the waits below have in common.
// NOLINTBEGIN(readability-identifier-naming): the language chooses these names
template <class Self>
struct Awaitable
{
    static bool await_ready() { return false; }
    static void await_resume() {}

    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting) const
    {
        TaskWait& wait = *waiting.promise().wait;
        wait = static_cast<const Self*>(this)->Describe();
        wait.next = waiting;
    }
};

} // namespace detail

/// What a function returns to be a coroutine. It does nothing until it is given to StartCoroutine, or until another
/// coroutine awaits it; that one goes on when it ends, and gets what it throws.
class [[nodiscard]] Coroutine
{
public:
    struct promise_type
    {
        detail::TaskWait* wait = nullptr;
        std::coroutine_handle<> caller;
        std::exception_ptr failure;

        Coroutine get_return_object() { return Coroutine(Handle::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }
        static void return_void() {}
        void unhandled_exception() { failure = std::current_exception(); }

        std::suspend_always final_suspend() const noexcept
        {
            *wait = {.next = caller};
            return {};
        }
    };

    Coroutine(Coroutine&& other) noexcept : _handle(std::exchange(other._handle, {})) {}

    Coroutine& operator=(Coroutine other) noexcept
    {
        std::swap(_handle, other._handle);
        return *this;
    }

    ~Coroutine()
    {
        if (_handle)
            _handle.destroy();
    }

    bool await_ready() const { return !_handle || _handle.done(); }

    void await_suspend(std::coroutine_handle<promise_type> caller) const
    {
        _handle.promise().caller = caller;
        _handle.promise().wait = caller.promise().wait;
        *caller.promise().wait = {.next = _handle};
    }

    void await_resume() const
    {
        if (_handle && _handle.promise().failure)
            std::rethrow_exception(_handle.promise().failure);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    friend class detail::Coroutines;
    using Handle = std::coroutine_handle<promise_type>;

    explicit Coroutine(Handle handle) : _handle(handle) {}

    Handle _handle;
};

/// Names a coroutine or a delayed call that was started. Awaiting it waits until that has ended, in any way.
class CoroutineId : public detail::Awaitable<CoroutineId>
{
public:
    CoroutineId() = default;

    /// In the current World.
    bool IsRunning() const;
    bool operator==(const CoroutineId& other) const { return _number == other._number; }

private:
    friend class detail::Coroutines;
    friend Awaitable;

    explicit CoroutineId(std::uint64_t number) : _number(number) {}
    detail::TaskWait Describe() const { return {.kind = detail::WaitKind::OtherTask, .otherTask = _number}; }

    std::uint64_t _number = 0;
};

// A coroutine goes on after a frame's Update, and never in the frame in which it began to wait; but for a fixed step.

class WaitForNextFrame : public detail::Awaitable<WaitForNextFrame>
{
    friend Awaitable;
    static detail::TaskWait Describe() { return {detail::WaitKind::GameTime}; }
};

/// Of game time, which follows the time scale.
class WaitForSeconds : public detail::Awaitable<WaitForSeconds>
{
public:
    explicit WaitForSeconds(double seconds) : _seconds(seconds) {}

private:
    friend Awaitable;
    detail::TaskWait Describe() const { return {detail::WaitKind::GameTime, _seconds}; }

    double _seconds;
};

/// Whatever the time scale.
class WaitForSecondsRealtime : public detail::Awaitable<WaitForSecondsRealtime>
{
public:
    explicit WaitForSecondsRealtime(double seconds) : _seconds(seconds) {}

private:
    friend Awaitable;
    detail::TaskWait Describe() const { return {detail::WaitKind::RealTime, _seconds}; }

    double _seconds;
};

/// Goes on at the end of the next fixed step, after its physics.
class WaitForFixedUpdate : public detail::Awaitable<WaitForFixedUpdate>
{
    friend Awaitable;
    static detail::TaskWait Describe() { return {detail::WaitKind::FixedStep}; }
};

/// The condition is tried once in each frame.
class WaitUntil : public detail::Awaitable<WaitUntil>
{
public:
    explicit WaitUntil(std::function<bool()> condition) : _condition(std::move(condition)) {}

private:
    friend Awaitable;
    detail::TaskWait Describe() const { return {detail::WaitKind::Condition, 0, &_condition}; }

    std::function<bool()> _condition;
};

} // namespace tenon
