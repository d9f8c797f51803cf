#include "SceneLoader.h"

#include "Composition.h"
#include "EventCheck.h"
#include "FieldReader.h"
#include "Ids.h"
#include "ObjectAttributes.h"
#include "Spelling.h"
#include "TypeRegistry.h"

#include <unordered_set>

namespace tenon::detail
{
namespace
{

class SceneLoader
{
public:
    /// `source` is a Document or an Expansion.
    template <class Source>
    SceneLoader(WorldState& world, const Source& source, Diagnostics& diagnostics, const OutsideFinder& findOutside)
        : _world(&world), _report(source, diagnostics),
          _fields(
              world, _report, [this, &findOutside](std::string_view text, std::string& problem)
              { return Find(text, problem, findOutside); }, world.checkAsset)
    {
        if constexpr (std::is_same_v<Source, Expansion>)
            _expansion = &source;
        else
            _document = &source;
    }

    std::optional<LoadedObjects> Build(std::uint16_t scene)
    {
        const std::span<const DocumentObject> objects =
            _expansion != nullptr ? _expansion->links : _document->GetObjects();
        _loaded.objects = objects;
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
            Guarded(component.element, [&] { ReadFields(component, *known); });
        const auto isMissing = [this](std::string_view script)
        { return _scripts.contains(script) && _scripts.at(script).type == nullptr; };
        for (const auto& [component, known] : _withReferences)
            if (known->holdsEvents)
                Guarded(component.element, [&] { CheckEvents(component, _report, isMissing); });
        return _report.Finish() ? std::optional(std::move(_loaded)) : std::nullopt;
    }

private:
    struct KnownType
    {
        /// Null for an element that is only kept.
        const ComponentInfo* type = nullptr;
        const FieldLayout* layout = nullptr;
        bool holdsEvents = false;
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
        _kindsSeen = 0;
        if (_expansion != nullptr)
        {
            BuildLayers(_expansion->objects[_loaded.nodes.size() - 1], node);
            return;
        }
        ReadObjectAttributes(object.element, node, _report);
        for (pugi::xml_node element = object.element.first_child(); element; element = element.next_sibling())
            if (element.type() == pugi::node_element)
                BuildComponent(element, node, nullptr);
    }

    void BuildLayers(const Expansion::Object& object, Node node)
    {
        for (const Expansion::Layer& layer : object.layers)
            ReadObjectAttributes(layer.element, node, _report);
        for (const Expansion::Layers& layers : object.components)
            BuildComponent(layers.front().element, node, &layers);
    }

    void BuildComponent(pugi::xml_node element, Node node, const Expansion::Layers* layers)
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
        const LoadedComponent& component = _loaded.components.emplace_back(element, slot, layers);
        if (!type.requirements.empty())
            _withRequirements.push_back(component);
        // The others are read now, while their element is in the cache.
        if (known.layout->mayHoldReferences)
            _withReferences.emplace_back(component, &known);
        else
            ReadFields(component, known);
    }

    void ReadFields(const LoadedComponent& component, const KnownType& known)
    {
        if (component.layers == nullptr)
        {
            _fields.ReadNew(component.element, *known.type, *known.layout, component.slot);
            return;
        }
        for (std::span<const Expansion::Layer> left = *component.layers; !left.empty(); left = left.subspan(1))
        {
            _scope = &_expansion->scopes[left[0].scope];
            _fields.Read(left[0].element, *known.type, *known.layout, component.slot, left.subspan(1));
        }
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
                entry->second = {type, &_fields.LayoutOf(*type), HoldsEvents(*type)};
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
            const std::string hint = isScript ? "" : DidYouMean(name, std::array{std::string("Script")});
            return fmt::format(fmt::runtime(isScript ? "the script '{}' is missing{}; it is kept in the file"
                                                     : "this Tenon has no component <{}>{}; it is kept in the file"),
                               name, hint.empty() ? registry.Suggest(name) : hint);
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

    Object* Find(std::string_view reference, std::string& problem, const OutsideFinder& findOutside) const
    {
        Object* inside = FindInside(reference, problem);
        return inside == nullptr && findOutside ? findOutside(reference, problem = {}) : inside;
    }

    Object* FindInside(std::string_view reference, std::string& problem) const
    {
        if (_expansion != nullptr)
            return FindInScope(reference, problem);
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

    /// An instance's element lists only the components that it changes, so they are looked for on the object itself.
    Object* FindInScope(std::string_view reference, std::string& problem) const
    {
        ReferenceTarget target = _scope->document->Resolve(reference);
        const std::size_t slash = reference.rfind('/');
        const bool namesComponent = slash != std::string_view::npos && (target.component || !target.problem.empty());
        if (namesComponent)
            target = _scope->document->Resolve(reference.substr(0, slash));
        problem = std::move(target.problem);
        if (problem.empty() && _scope->objects[target.object] == NoObject)
            problem = fmt::format("'{}' was removed from its prefab", reference);
        if (!problem.empty())
            return nullptr;
        const Node node = _loaded.nodes[_scope->objects[target.object]];
        if (!namesComponent)
            return node.GetObject();

        const std::string_view wanted = Trim(reference.substr(slash + 1));
        for (const LoadedComponent& component : _loaded.ComponentsOf(_scope->objects[target.object]))
            if (StoredIdOf(component.element) == ParseId(wanted) || ComponentTypeName(component.element) == wanted)
                return ComponentAt(component.slot);
        if (wanted == "Transform")
            return node.GetTransform();
        problem = fmt::format("'{}' has no component '{}'", DataOf(node).name, wanted);
        return nullptr;
    }

    WorldState* _world;
    /// One of these two is set.
    const Document* _document = nullptr;
    const Expansion* _expansion = nullptr;
    /// Of the layer that is being read.
    const Expansion::Scope* _scope = nullptr;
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

std::optional<LoadedObjects> BuildObjects(WorldState& world, const Document& document, PrefabFiles& prefabs,
                                          std::uint16_t scene, Diagnostics& diagnostics,
                                          const OutsideFinder& findOutside)
{
    if (!document.MayUsePrefabs())
        return SceneLoader(world, document, diagnostics, findOutside).Build(scene);
    std::optional<Expansion> expanded = Expand(document, prefabs, diagnostics);
    if (!expanded)
        return std::nullopt;
    auto expansion = std::make_unique<Expansion>(std::move(*expanded));
    std::optional<LoadedObjects> loaded = BuildObjects(world, *expansion, scene, diagnostics, findOutside);
    if (loaded)
        loaded->expansion = std::move(expansion);
    return loaded;
}

std::optional<LoadedObjects> BuildObjects(WorldState& world, const Expansion& expansion, std::uint16_t scene,
                                          Diagnostics& diagnostics, const OutsideFinder& findOutside)
{
    return SceneLoader(world, expansion, diagnostics, findOutside).Build(scene);
}

IdMap RenameTakenIds(WorldState& world, const LoadedObjects& loaded)
{
    IdMap fileIds;
    if (loaded.nodes.empty() || world.objects.GetCount() == loaded.nodes.size())
        return fileIds;
    const std::uint16_t scene = DataOf(loaded.nodes[0]).scene;
    std::unordered_set<ObjectId> taken;
    const auto note = [&](Node other)
    {
        if (DataOf(other).scene != scene)
            taken.insert(DataOf(other).id);
    };
    world.objects.ForEach(note);
    for (const Node node : loaded.nodes)
        if (ObjectId& id = DataOf(node).id; taken.contains(id))
        {
            const ObjectId inFile = std::exchange(id, world.objects.NextId());
            fileIds[id] = inFile;
        }
    return fileIds;
}

} // namespace tenon::detail
