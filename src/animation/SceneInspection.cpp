#include "SceneInspection.h"

#include "AnimationSystem.h"
#include "Bones.h"
#include "Numbers.h"
#include "graph/Events.h"

namespace tenon::detail
{
namespace
{

/// The innermost <Item> on a path such as "Animator.states[2].events[0].time", as far as the element has them.
pugi::xml_node FindItem(pugi::xml_node element, std::string_view path)
{
    for (std::size_t open = path.find('['); open != std::string_view::npos; open = path.find('[', open + 1))
    {
        const std::size_t start = path.rfind('.', open) + 1;
        std::uint64_t index = 0;
        if (ParseValue(path.substr(open + 1, path.find(']', open) - open - 1), index) != nullptr)
            break;
        pugi::xml_node item = element.child(std::string(path.substr(start, open - start)).c_str()).child("Item");
        for (; index > 0; --index)
            item = item.next_sibling("Item");
        if (!item)
            break;
        element = item;
    }
    return element;
}

/// The outermost that speaks of the path's field.
pugi::xml_node FindLayer(const LoadedComponent& component, const std::string& path)
{
    const std::size_t start = path.find('.') + 1;
    const std::string field = path.substr(start, path.find('[') - start);
    pugi::xml_node found = component.element;
    if (component.layers != nullptr)
        for (const Expansion::Layer& layer : *component.layers)
            if (layer.element.child(field.c_str()) || layer.element.attribute(field.c_str()))
                found = layer.element;
    return found;
}

class Inspection
{
public:
    Inspection(WorldState& world, LoadedObjects& loaded, LoadReport& report)
        : _world(&world), _loaded(&loaded), _report(&report)
    {
    }

    void InspectAnimator(const LoadedComponent& component) const
    {
        const auto& animator = static_cast<const Animator&>(*ComponentAt(component.slot));
        const auto warn = [&](const Problem& problem)
        { Warn(*animator.GetGameObject(), FindItem(FindLayer(component, problem.field), problem.field), problem); };
        Puppet& puppet = Puppet::Of(animator);
        puppet.Refresh(warn);
        CheckEvents(animator, puppet.GetFields(), warn);
    }

    void InspectSocket(std::size_t index) const
    {
        const Node node = _loaded->nodes[index];
        if (!node.Is(HasParent))
            FindParent(node);
        const auto warn = [&](const Problem& problem)
        { Warn(*node.GetObject(), _loaded->objects[index].element, problem); };
        PlaceSocket(node, Sockets::Of(node), warn);
    }

private:
    /// An unversioned file may name only the bone, which is then the first of that name in any model.
    void FindParent(Node node) const
    {
        for (const Node other : _loaded->nodes)
        {
            const auto rig = AnimationSystem::Of(*_world).FindRig(FindModel(*other.GetObject()));
            if (!rig || !rig->FindBone(Sockets::BoneOf(node)) || IsInTree(other, node))
                continue;
            _world->hierarchy.Link(node, other);
            std::erase(_loaded->roots, node);
            return;
        }
    }

    void Warn(const GameObject& object, pugi::xml_node element, const Problem& problem) const
    {
        if (const std::string line = AnimationSystem::Of(*_world).TakeLine(object, problem); !line.empty())
            _report->Warn(element, line);
    }

    WorldState* _world;
    LoadedObjects* _loaded;
    LoadReport* _report;
};

} // namespace

void InspectScene(WorldState& world, LoadedObjects& loaded, LoadReport& report)
{
    // Such a world only reads and writes files, and must not load models.
    if (!world.checkAsset && world.lifecycle.silent)
        return;
    const Inspection inspection(world, loaded, report);
    if (world.checkAsset && world.components.FindPool(TypeOf<Animator>()) != nullptr)
        for (const LoadedComponent& component : loaded.components)
            if (EntryOf(component.slot).typeIndex == TypeOf<Animator>().index)
                inspection.InspectAnimator(component);
    for (std::size_t index = 0; index < loaded.nodes.size() && !world.sockets.IsEmpty(); ++index)
        if (loaded.nodes[index].Is(OnBone))
            inspection.InspectSocket(index);
}

} // namespace tenon::detail
