#include "SceneLoader.h"

#include "Composition.h"
#include "FieldReader.h"
#include "ObjectAttributes.h"
#include "TypeRegistry.h"

namespace tenon::detail
{
namespace
{

class SceneLoader
{
public:
    SceneLoader(WorldState& world, const Document& document, Diagnostics& diagnostics)
        : _world(&world), _document(&document), _report(document, diagnostics),
          _fields(
              world, _report, [this](std::string_view text, std::string& problem) { return Find(text, problem); },
              world.checkAsset)
    {
    }

    std::optional<LoadedObjects> Build(std::uint16_t scene)
    {
        const std::span<const DocumentObject> objects = _document->GetObjects();
        _loaded.nodes.reserve(objects.size());
        _loaded.firstComponents.reserve(objects.size() + 1);
        _loaded.components.reserve(objects.size() * 3);
        for (const DocumentObject& object : objects)
            Guarded(object.element, [&] { BuildObject(object, scene); });
        _loaded.firstComponents.push_back(static_cast<std::uint32_t>(_loaded.components.size()));

        for (std::size_t i = 0; i < objects.size(); ++i)
        {
            if (objects[i].parent != NoObject)
                _world->hierarchy.Link(_loaded.nodes[i], _loaded.nodes[objects[i].parent]);
            else
                _loaded.roots.push_back(_loaded.nodes[i]);
        }
        for (const LoadedComponent& component : _withRequirements)
            Guarded(component.element, [&] { MeetRequirements(component); });
        for (const auto& [component, known] : _withReferences)
            Guarded(component.element,
                    [&] { _fields.Read(component.element, *known->type, *known->layout, component.slot); });
        return _report.Finish() ? std::optional(std::move(_loaded)) : std::nullopt;
    }

private:
    struct KnownType
    {
        /// Null for an element that is only kept.
        const ComponentInfo* type = nullptr;
        const FieldLayout* layout = nullptr;
    };

    /// Scripts' constructors and setters run in here.
    void Guarded(pugi::xml_node element, FunctionRef<void()> work)
    {
        try
        {
            work();
        }
        catch (const std::bad_alloc&)
        {
            throw;
        }
        catch (...)
        {
            _report.Error(element, fmt::format("loading it threw: {}", DescribeException()));
        }
    }

    void BuildObject(const DocumentObject& object, std::uint16_t scene)
    {
        const Node node = _loaded.nodes.emplace_back(_world->objects.Create("GameObject", scene, object.id));
        _loaded.firstComponents.push_back(static_cast<std::uint32_t>(_loaded.components.size()));
        ReadObjectAttributes(object.element, node, _report);
        _kindsSeen = 0;
        for (pugi::xml_node element = object.element.first_child(); element; element = element.next_sibling())
            if (element.type() == pugi::node_element)
                BuildComponent(element, node);
    }

    void BuildComponent(pugi::xml_node element, Node node)
    {
        const KnownType& known = Identify(element);
        if (known.type == nullptr)
        {
            WarnOfUnknown(element);
            return;
        }
        const ComponentInfo& type = *known.type;
        const unsigned kindBit = 1U << static_cast<unsigned>(type.kind);
        if (type.kind != ComponentType::Script && (std::exchange(_kindsSeen, _kindsSeen | kindBit) & kindBit) != 0)
        {
            const auto message = [&]
            {
                return fmt::format("an object has one {}; this second one is kept in the file but not used", type.name);
            };
            _report.Warn(element, "repeated " + type.name, message);
            return;
        }

        const Slot slot =
            type.kind == ComponentType::Transform ? node.GetSlot() : _world->components.Attach(node, type);
        const LoadedComponent& component = _loaded.components.emplace_back(element, slot);
        if (!type.requirements.empty())
            _withRequirements.push_back(component);
        // The others are read now, while their element is in the cache.
        if (known.layout->mayHoldReferences)
            _withReferences.emplace_back(component, &known);
        else
            _fields.Read(element, type, *known.layout, slot);
    }

    const KnownType& Identify(pugi::xml_node element)
    {
        std::string_view name = element.name();
        const bool isScript = name == "Script";
        if (isScript)
            name = ComponentTypeName(element);
        const auto [entry, isNew] = (isScript ? _scripts : _builtins).try_emplace(name);
        if (isNew)
        {
            const ComponentInfo* type = TypeRegistry::GetInstance().Find(name);
            if (type != nullptr && (type->kind == ComponentType::Script) == isScript)
                entry->second = {type, &_fields.LayoutOf(*type)};
        }
        return entry->second;
    }

    void WarnOfUnknown(pugi::xml_node element)
    {
        const bool isScript = IsElement(element, "Script");
        const std::string_view name = ComponentTypeName(element);
        const auto message = [&]
        {
            const TypeRegistry& registry = TypeRegistry::GetInstance();
            if (registry.Find(name) != nullptr)
                return isScript ? fmt::format("{0} is built in; write it as <{0}/>", name)
                                : fmt::format("{0} is a script; write it as <Script type=\"{0}\"/>", name);
            return fmt::format(fmt::runtime(isScript ? "the script '{}' is missing{}; it is kept in the file"
                                                     : "this Tenon has no component <{}>{}; it is kept in the file"),
                               name, registry.Suggest(name));
        };
        _report.Warn(element, fmt::format("type {} {}", isScript, name), message);
    }

    void MeetRequirements(const LoadedComponent& component)
    {
        if (const Requirement* unmet = AttachRequirements(NodeOf(component.slot), component.slot))
        {
            const std::string message = DescribeUnmet(TypeAt(component.slot), *unmet);
            _report.Warn(component.element, message);
        }
    }

    Object* Find(std::string_view reference, std::string& problem) const
    {
        ReferenceTarget target = _document->Resolve(reference);
        problem = std::move(target.problem);
        if (!problem.empty())
            return nullptr;
        const Node node = _loaded.nodes[target.object];
        if (!target.component)
            return node.GetObject();
        for (const LoadedComponent& component : _loaded.ComponentsOf(target.object))
            if (component.element == target.component)
                return ComponentAt(component.slot);
        problem = fmt::format("the {} on '{}' is not loaded", ComponentTypeName(target.component), DataOf(node).name);
        return nullptr;
    }

    WorldState* _world;
    const Document* _document;
    LoadReport _report;
    FieldReader _fields;
    LoadedObjects _loaded;
    std::unordered_map<std::string_view, KnownType> _builtins;
    std::unordered_map<std::string_view, KnownType> _scripts;
    /// On the object being built.
    unsigned _kindsSeen = 0;
    std::vector<LoadedComponent> _withRequirements;
    std::vector<std::pair<LoadedComponent, const KnownType*>> _withReferences;
};

} // namespace

std::optional<LoadedObjects> BuildObjects(WorldState& world, const Document& document, std::uint16_t scene,
                                          Diagnostics& diagnostics)
{
    return SceneLoader(world, document, diagnostics).Build(scene);
}

IdMap RenameTakenIds(WorldState& world, const Document& document, const LoadedObjects& loaded)
{
    IdMap fileIds;
    if (loaded.nodes.empty() || world.objects.GetCount() == loaded.nodes.size())
        return fileIds;
    const std::uint16_t scene = DataOf(loaded.nodes[0]).scene;
    const auto yieldTo = [&](Node other)
    {
        const std::uint32_t index = DataOf(other).scene != scene ? document.IndexOf(DataOf(other).id) : NoObject;
        if (index == NoObject)
            return;
        ObjectId& id = DataOf(loaded.nodes[index]).id;
        id = world.objects.NextId();
        fileIds[id] = DataOf(other).id;
    };
    world.objects.ForEach(yieldTo);
    return fileIds;
}

} // namespace tenon::detail
