#include "SchemaBuilder.h"

#include "ScriptScope.h"
#include "TypeRegistry.h"
#include "WorldState.h"
#include "XmlWriter.h"
#include "files/FieldWriter.h"
#include "files/MaterialFile.h"
#include "files/TextureFile.h"
#include "live/LiveXml.h"

#include <tenon/assets/Material.h>

namespace tenon::host
{
namespace
{

using namespace detail;

class SchemaBuilder
{
public:
    SchemaBuilder(const Game& game, std::span<const ComponentInfo* const> excluded)
        : _world(game.CreateSilentWorld()), _root(absolute(game.GetProject().root))
    {
        for (const ComponentInfo* type : TypeRegistry::GetInstance().GetAll())
            _samples.push_back({type, Construct(*type)});
        for (const ComponentInfo* type : excluded)
            _samples.push_back({type, 0});
        const auto orderOf = [](const Sample& sample) { return std::tie(sample.type->kind, sample.type->name); };
        std::ranges::sort(_samples, {}, orderOf);
    }

    protocol::Schema Build()
    {
        for (const Sample& sample : _samples)
            _schema.components.push_back(DescribeComponent(sample));
        MaterialFields material;
        TextureFields texture;
        _schema.files = {DescribeFile(MaterialFile, &material), DescribeFile(TextureFile, &texture)};
        return std::move(_schema);
    }

private:
    struct Sample
    {
        const ComponentInfo* type;
        /// Zero if none was made.
        Slot slot;
    };

    /// How well a value shows its type's defaults.
    enum class Origin : std::uint8_t
    {
        None,
        /// Its owner may have changed it.
        Field,
        NewItem
    };

    Slot Construct(const ComponentInfo& type) const
    {
        const Node node = Node::Of(GameObject::Create(type.name));
        try
        {
            return type.kind == ComponentType::Transform ? node.GetSlot()
                                                         : WorldState::Of(*_world).components.Attach(node, type);
        }
        catch (...)
        {
            Log::Error("the constructor of {} threw: {}", type.name, DescribeException());
            return 0;
        }
    }

    protocol::TypeSchema DescribeComponent(const Sample& sample)
    {
        const ComponentInfo& type = *sample.type;
        protocol::TypeSchema schema;
        schema.name = type.name;
        schema.displayName = type.displayName;
        schema.kind = type.kind;
        pugi::xml_document xml;
        const pugi::xml_node element = AppendComponentElement(xml.root(), type);
        try
        {
            const ScriptScope scope(type, nullptr, "a property");
            if (sample.slot != 0)
                _writer.Write(element, sample.slot, 0);
            schema.fields = DescribeFields(type, sample.slot != 0 ? StorageAt(sample.slot) : nullptr);
        }
        catch (...)
        {
            Log::Error("a property of a new {} threw: {}", type.name, DescribeException());
            schema.fields = DescribeFields(type, nullptr);
        }
        schema.defaultXml = WriteXmlNode(element);
        for (const MethodInfo& method : type.methods)
            if (type.FindMethod(method.name) == &method)
                schema.methods.push_back(method.name);
        for (const Requirement& requirement : type.requirements)
            schema.requirements.push_back({FindTypes(*requirement.cppType, requirement.isMetBy),
                                           requirement.supply != nullptr ? requirement.supply().name : ""});
        if (type.kind == ComponentType::Script)
        {
            schema.file = (_root / type.registration.file_name()).lexically_normal().string();
            schema.line = static_cast<int>(type.registration.line());
        }
        return schema;
    }

    protocol::TypeSchema DescribeFile(const FieldFile& file, void* fields)
    {
        protocol::TypeSchema schema;
        schema.name = schema.displayName = file.rootName;
        schema.fields = DescribeFields(file.describe(), fields);
        pugi::xml_document xml;
        pugi::xml_node element = xml.append_child(schema.name.c_str());
        element.append_attribute("version") = std::to_string(file.version).c_str();
        _writer.WriteAll(element, FieldLayout::OfComponent(file.describe()), fields);
        schema.defaultXml = WriteXmlNode(element);
        return schema;
    }

    std::vector<std::string> FindTypes(const std::type_info& wanted, FunctionRef<bool(Component&)> fits) const
    {
        std::vector<std::string> names;
        for (const auto& [type, slot] : _samples)
            if (slot != 0 ? fits(*ComponentAt(slot)) : *type->cppType == wanted)
                names.push_back(type->name);
        return names;
    }

    /// `owner` may be null.
    std::vector<protocol::FieldSchema> DescribeFields(const TypeDescription& type, void* owner)
    {
        std::vector<protocol::FieldSchema> fields;
        for (const FieldInfo& field : type.fields)
        {
            const auto describe = [&](void* value)
            {
                fields.push_back({field.name, DescribeValue(*field.type, value, Origin::Field), field.range,
                                  field.tooltip, field.formerNames});
            };
            owner != nullptr ? field.Visit(owner, Access::Read, describe) : describe(nullptr);
        }
        return fields;
    }

    protocol::ValueSchema DescribeValue(const ValueType& type, void* value, Origin origin)
    {
        protocol::ValueSchema schema;
        schema.kind = type.kind;
        schema.isSigned = type.isSigned;
        if (type.cppType != nullptr)
            schema.typeName = NameOfType(*type.cppType);
        switch (type.kind)
        {
        case ValueKind::Integer: schema.size = static_cast<int>(type.size); break;
        case ValueKind::Vector: schema.size = static_cast<int>(type.size / sizeof(float)); break;
        case ValueKind::Asset: schema.typeName = NameOf(type.assetKind); break;
        case ValueKind::Enum:
            for (const Enumerator& enumerator : type.enumerators())
                schema.choices.push_back(enumerator.name);
            break;
        case ValueKind::Reference: schema.choices = FindTargets(type); break;
        case ValueKind::Event:
        case ValueKind::Struct: DescribeStruct(type, value, value != nullptr ? origin : Origin::None); break;
        case ValueKind::List: schema.item.push_back(DescribeItem(type, value)); break;
        default: break;
        }
        return schema;
    }

    std::vector<std::string> FindTargets(const ValueType& reference) const
    {
        // Every Ref is a slot and a generation.
        Ref<Component> trial;
        return FindTypes(*reference.cppType, [&](Component& other) { return reference.setTarget(&trial, &other); });
    }

    /// The only way to a new item is to add one to a list.
    protocol::ValueSchema DescribeItem(const ValueType& type, void* list)
    {
        if (list == nullptr)
            return DescribeValue(type.item(), nullptr, Origin::None);
        protocol::ValueSchema schema;
        const std::size_t count = type.count(list);
        type.resize(list, count + 1);
        type.visitItem(list, count, Access::Read,
                       [&](void* item) { schema = DescribeValue(type.item(), item, Origin::NewItem); });
        type.resize(list, count);
        return schema;
    }

    void DescribeStruct(const ValueType& type, void* value, Origin origin)
    {
        const std::string name = NameOfType(*type.cppType);
        const auto [known, isNew] = _origins.try_emplace(name, origin);
        if (!isNew && known->second >= origin)
            return;
        known->second = origin;
        pugi::xml_document xml;
        const pugi::xml_node item = xml.append_child("Item");
        if (value != nullptr)
            _writer.WriteAll(item, FieldLayout::OfItem(type), value);
        protocol::StructSchema schema{DescribeFields(type.members(), value), WriteXmlNode(item)};
        // One that holds a list of itself has just been described better.
        if (known->second == origin)
            _schema.structs[name] = std::move(schema);
    }

    std::unique_ptr<World> _world;
    std::filesystem::path _root;
    std::vector<Sample> _samples;
    FieldWriter _writer{[](const ValueType& /*reference*/, Object& /*target*/)
                        { return std::optional<std::string>(); }};
    std::map<std::string, Origin> _origins;
    protocol::Schema _schema;
};

} // namespace

protocol::Schema BuildSchema(const Game& game, std::span<const ComponentInfo* const> excluded)
{
    return SchemaBuilder(game, excluded).Build();
}

} // namespace tenon::host
