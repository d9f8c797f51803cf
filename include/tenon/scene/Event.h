#pragma once

#include <tenon/scene/Ref.h>

namespace tenon
{

/// A call that a scene file can wire up, by naming an object, a script on it and a reflected method. Code can add
/// listeners too; those are neither saved nor cloned.
class Event
{
public:
    using ListenerId = std::uint32_t;

    static void Reflect(TypeBuilder<Event>& type);

    void SetTarget(GameObject* object, std::string_view script, std::string_view method);

    ListenerId AddListener(std::function<void()> listener);
    void RemoveListener(ListenerId id);
    void RemoveAllListeners() { _listeners.clear(); }
    std::size_t GetListenerCount() const { return _listeners.size(); }

    /// Calls the method, if its object still exists, then the listeners in the order added. A script or method that
    /// is not there is logged.
    void Invoke() const;
    /// The same, but such a message also names the component and the field that hold this.
    void Invoke(const Component& owner, std::string_view field) const;

private:
    struct Listener
    {
        ListenerId id;
        std::function<void()> call;
    };

    void Call(std::string_view messagePrefix) const;

    Ref<GameObject> _target;
    std::string _script;
    std::string _method;
    std::vector<Listener> _listeners;
    ListenerId _lastId = 0;
};

template <>
struct detail::ValueTraits<Event>
{
    static const ValueType& Get();
};

} // namespace tenon
