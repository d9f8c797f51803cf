#include "PhysicsHooks.h"

namespace tenon::detail
{

bool HasHooks(Node node, unsigned hooks)
{
    if (node.GetFirstScript().Get() == nullptr)
        return false;
    unsigned overridden = 0;
    for (const Slot slot : ComponentChain(node))
        overridden |= EntryOf(slot).pool->GetType().hooks;
    return (overridden & hooks) != 0;
}

void CallHook(Node node, Hook hook, FunctionRef<void(MonoBehaviour&)> call)
{
    // Listed first, because a hook may add and remove scripts. It is a stack, as a hook may also set off others.
    thread_local std::vector<Turn> waiting;
    const std::size_t first = waiting.size();
    for (const Slot slot : ComponentChain(node))
        if (EntryOf(slot).pool->GetType().Has(hook) && SlotState(slot).Is(Woke))
            waiting.push_back({slot});
    const std::size_t end = waiting.size();
    SortIntoPhaseOrder(std::span(waiting).subspan(first));
    for (std::size_t i = first; i < end; ++i)
    {
        auto& script = static_cast<MonoBehaviour&>(*ComponentAt(waiting[i].slot));
        const ScriptScope scope(TypeAt(waiting[i].slot), script.GetTransform(), NameOf(hook));
        try
        {
            if (script.IsValid())
                call(script);
        }
        catch (...)
        {
            ReportHookException(script, hook);
        }
    }
    waiting.resize(first);
}

} // namespace tenon::detail
