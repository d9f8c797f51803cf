#include "AuthoringTest.h"

namespace tenon::test
{
namespace
{

FieldSchema FieldOf(const char* name, ValueKind kind, const char* typeName = "", int size = 0)
{
    return {name, {kind, typeName, size, false, {}, {}}, {}, "", {}};
}

TypeSchema TypeOf(const char* name, ComponentType kind, std::vector<FieldSchema> fields, const char* defaults)
{
    return {name, name, kind, std::move(fields), defaults, {}, {}, "", 0};
}

protocol::Schema DescribeTypes()
{
    using enum ValueKind;
    FieldSchema speed = FieldOf("speed", Float);
    speed.formerNames = {"pace"};
    FieldSchema stops = FieldOf("stops", List);
    stops.value.item = {FieldOf("", Struct, "Stop").value};
    TypeSchema jumper = TypeOf("Jumper", ComponentType::Script, {}, R"(<Script type="Jumper"/>)");
    jumper.requirements = {{{"Rigidbody"}, "Rigidbody"}};
    return {{TypeOf("Transform", ComponentType::Transform,
                    {FieldOf("pos", Vector, "", 3), FieldOf("rot", Vector, "", 3), FieldOf("scale", Vector, "", 3)},
                    R"(<Transform scaleX="1" scaleY="1" scaleZ="1"/>)"),
             TypeOf("MeshRenderer", ComponentType::MeshRenderer,
                    {FieldOf("material", Asset, "material"), FieldOf("model", Asset, "model")}, "<MeshRenderer/>"),
             TypeOf("Light", ComponentType::Light, {FieldOf("range", Float)}, R"(<Light range="10"/>)"),
             TypeOf("BoxCollider", ComponentType::Collider, {}, "<BoxCollider/>"),
             TypeOf("SphereCollider", ComponentType::Collider, {}, "<SphereCollider/>"),
             TypeOf("Rigidbody", ComponentType::Rigidbody, {FieldOf("mass", Float)}, R"(<Rigidbody mass="1"/>)"),
             TypeOf("Follow", ComponentType::Script, {speed, FieldOf("target", Reference, "GameObject"), stops},
                    R"(<Script type="Follow" speed="5" target=""/>)"),
             jumper},
            {},
            {{"Stop", {{FieldOf("at", Reference, "GameObject")}, ""}}}};
}

std::string Canonical(const std::string& text)
{
    Diagnostics diagnostics;
    return Document::Parse(std::make_shared<const std::string>(text), "", MissingIds::Random, diagnostics)
        .value()
        .ToText();
}

} // namespace

Bench::Bench() : types(DescribeTypes())
{
    folder.Write("Wheel.prefab", Canonical(R"(<Prefab version="1">
        <GameObject name="Tyre"><Script type="Follow" target="Hub"/></GameObject>
        <GameObject name="Hub" parent="Tyre"/></Prefab>)"));
    folder.Write("Car.prefab", Canonical(R"(<Prefab version="1"><!-- A family car -->
        <GameObject name="Body"><Rigidbody mass="900"/><BoxCollider/></GameObject>
        <GameObject name="Seat" parent="Body"><Transform posY="1"/></GameObject>
        <GameObject name="Aerial" parent="Body"><Light range="2"/></GameObject>
        <GameObject name="Front" parent="Body" prefab="Wheel.prefab"/></Prefab>)"));
}

void Bench::Open(const std::string& objects)
{
    folder.Write("main.xml", Canonical(R"(<Scene version="1">)" + objects + "</Scene>"));
    workspace.emplace(folder.GetPath(), "main.xml", types);
}

void Bench::Do(FunctionRef<void(DocumentScene&)> edit, Gesture gesture)
{
    workspace->Do("Edit", [&] { edit(Scene()); }, gesture);
}

std::string Bench::PathOf(ObjectId object)
{
    const Outline& outline = Scene().GetOutline();
    if (outline.IndexOf(object) == NoObject)
        return "nothing";
    const std::string name(Scene().Summarize(outline.IndexOf(object)).name);
    return outline.ParentOf(object) != ObjectId::None ? PathOf(outline.ParentOf(object)) + '/' + name : name;
}

ObjectId Bench::At(const std::string& path)
{
    for (const std::uint32_t object : Scene().GetOutline().TreeOf(NoObject))
        if (PathOf(Scene().GetOutline().IdOf(object)) == path)
            return Scene().GetOutline().IdOf(object);
    throw std::runtime_error("there is no " + path + " among " + Tree());
}

std::string Bench::Field(const std::string& path, const std::string& type, const std::string& leaf)
{
    const ObjectState state = Scene().Describe(At(path)).value();
    const std::string value =
        state.Find(type) != nullptr ? types.Complete(state.Find(type)->element).Get(leaf) : "absent";
    return leaf == "target" ? PathOf(TargetOf(value)) : value;
}

void Bench::Set(const std::string& path, const std::string& type, const std::string& leaf, const std::string& value)
{
    Do([&](DocumentScene& scene)
       { scene.SetFields({At(path), type}, {"", {{leaf, leaf == "target" ? ToString(At(value)) : value}}}); });
}

std::string Bench::Tree()
{
    std::string paths;
    for (const std::uint32_t object : Scene().GetOutline().TreeOf(NoObject))
        paths += (paths.empty() ? "" : " ") + PathOf(Scene().GetOutline().IdOf(object));
    return paths;
}

std::string Bench::Meaning()
{
    std::string meaning;
    for (const std::uint32_t object : Scene().GetOutline().TreeOf(NoObject))
    {
        const ObjectState state = Scene().GetView().Describe(object);
        meaning += PathOf(state.id) + ' ' + state.attributes.ToXml() + '\n';
        std::map<std::pair<std::string, int>, std::string> components;
        for (const ComponentState& component : state.components)
        {
            Element complete = types.Complete(component.element);
            complete.Remove("id");
            types.VisitReferences(component.key.type, complete, [&](std::string& text)
                                  { text = Scene().Describe(TargetOf(text)) ? PathOf(TargetOf(text)) : ""; });
            components[{component.key.type, component.key.ordinal}] = complete.ToXml();
        }
        for (const auto& [key, xml] : components)
            meaning += "  " + xml + '\n';
    }
    return meaning;
}

} // namespace tenon::test
