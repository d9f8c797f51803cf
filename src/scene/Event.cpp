#include <tenon/scene/Event.h>

#include "WorldState.h"

namespace tenon
{
namespace
{

void CallByName(GameObject& object, const std::string& script, const std::string& name, std::string_view prefix)
{
    for (const detail::Slot slot : detail::ComponentChain(detail::Node::Of(&object)))
    {
        const detail::ComponentInfo& type = detail::TypeAt(slot);
        if (type.name != script)
            continue;
        if (const detail::MethodInfo* method = type.FindMethod(name))
            detail::CallMethod(slot, *method);
        else
            Log::Error("{}an event cannot call {}::{} on '{}': add it to Reflect with type.Method", prefix, script,
                       name, object.GetName());
        return;
    }
    Log::Error("{}an event cannot call {}::{}: '{}' has no such script", prefix, script, name, object.GetName());
}

} // namespace

const detail::ValueType& detail::ValueTraits<Event>::Get()
{
    static constexpr ValueType Type = StructType<Event>(ValueKind::Event);
    return Type;
}

void Event::Reflect(TypeBuilder<Event>& type)
{
    type.Field("target", &Event::_target);
    type.Field("script", &Event::_script);
    type.Field("method", &Event::_method);
}

void Event::SetTarget(GameObject* object, std::string_view script, std::string_view method)
{
    _target = object;
    _script = script;
    _method = method;
}

Event::ListenerId Event::AddListener(std::function<void()> listener)
{
    _listeners.push_back({++_lastId, std::move(listener)});
    return _lastId;
}

void Event::RemoveListener(ListenerId id)
{
    std::erase_if(_listeners, [id](const Listener& listener) { return listener.id == id; });
}

void Event::Invoke() const
{
    Call({});
}

void Event::Invoke(const Component& owner, std::string_view field) const
{
    Call(fmt::format("'{}': {}.{}: ", owner.GetName(), owner.GetTypeName(), field));
}

void Event::Call(std::string_view messagePrefix) const
{
    // A copy, because a listener may add and remove listeners.
    const std::vector<Listener> listeners = _listeners;
    if (_target && !_method.empty())
        CallByName(*_target, _script, _method, messagePrefix);
    for (const Listener& listener : listeners)
        listener.call();
}

} // namespace tenon
