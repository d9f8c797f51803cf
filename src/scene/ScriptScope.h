#pragma once

#include <tenon/scene/detail/HookLoop.h>

namespace tenon::detail
{

/// While it lives, a crash on this thread is put down to this component. It is on the stack, below the script's frames.
class ScriptScope
{
public:
    /// `activity` follows "crashed in": a hook's name, or "its constructor".
    ScriptScope(const ComponentInfo& type, const Transform* object, std::string_view activity)
        : _type(&type), _object(object), _activity(activity), _outer(std::exchange(innermost, this))
    {
    }

    /// For a phase's loop, which notes each component as it goes.
    ScriptScope(const ComponentInfo& type, const HookRun& run, std::string_view activity)
        : _type(&type), _run(&run), _activity(activity), _outer(std::exchange(innermost, this))
    {
    }

    ScriptScope(const ScriptScope&) = delete;
    ScriptScope& operator=(const ScriptScope&) = delete;
    ~ScriptScope() { innermost = _outer; }

    /// Null if this thread is in no component's code. These are all safe in a signal handler.
    static const ScriptScope* GetInnermost() { return innermost; }
    /// The same, passing over built-in components.
    static const ScriptScope* FindInnermostScript();
    const ScriptScope* GetOuter() const { return _outer; }
    const ComponentInfo& GetType() const { return *_type; }
    std::string_view GetActivity() const { return _activity; }

    /// May be null.
    const Transform* GetObject() const
    {
        return _run != nullptr && _run->current != nullptr ? _run->current->GetTransform() : _object;
    }

private:
    // NOLINTNEXTLINE(readability-identifier-naming): it is no constant, and no instance's field
    [[gnu::tls_model("initial-exec")]] static thread_local constinit const ScriptScope* innermost;

    const ComponentInfo* _type;
    const Transform* _object = nullptr;
    const HookRun* _run = nullptr;
    std::string_view _activity;
    const ScriptScope* _outer;
};

std::string_view NameOf(Hook hook);

/// Calls a reflected method of a component. What it throws is passed on.
void CallMethod(Slot slot, const MethodInfo& method);

} // namespace tenon::detail
