#include "BuiltInFacts.h"

#include "Project.h"
#include "TypeRegistry.h"
#include "files/FieldWriter.h"
#include "files/MaterialFile.h"
#include "files/TextureFile.h"
#include "prefabs/PrefabFiles.h"

#include <tenon/assets/Material.h>

namespace tenon::cli
{
namespace
{

using namespace detail;
using merge::FieldKind;

FieldWriter MakeWriter()
{
    return FieldWriter([](const ValueType& /*reference*/, Object& /*target*/) { return std::optional<std::string>(); });
}

FieldKind KindOf(const Leaf& leaf, pugi::xml_node defaults)
{
    switch (leaf.type->kind)
    {
    case ValueKind::Reference: return FieldKind::Reference;
    case ValueKind::String:
    case ValueKind::Asset: return FieldKind::Text;
    case ValueKind::List:
        return defaults.child(leaf.name.c_str()).first_child().empty() ? FieldKind::EmptyList : FieldKind::Value;
    default: return FieldKind::Value;
    }
}

merge::ElementFacts DescribeFields(const TypeDescription& type, pugi::xml_node defaults)
{
    merge::ElementFacts facts;
    for (const Leaf& leaf : FieldLayout::OfComponent(type).leaves)
    {
        merge::FieldFacts& field = facts.fields[leaf.name];
        field.kind = KindOf(leaf, defaults);
        if (const pugi::xml_attribute text = defaults.attribute(leaf.name.c_str());
            text || field.kind == FieldKind::Reference)
            field.defaultText = text.value();
    }
    return facts;
}

merge::ElementFacts DescribeComponent(WorldState& world, const ComponentInfo& type)
{
    const Node node = Node::Of(GameObject::Create());
    pugi::xml_document xml;
    const pugi::xml_node defaults = xml.append_child("Defaults");
    MakeWriter().Write(defaults,
                       type.kind == ComponentType::Transform ? node.GetSlot() : world.components.Attach(node, type), 0);
    merge::ElementFacts facts = DescribeFields(type, defaults);
    facts.slot = static_cast<unsigned>(type.kind) + 1;
    return facts;
}

template <class Fields>
void AddFile(const FieldFile& file, merge::FileFacts& facts)
{
    Fields fields;
    pugi::xml_document xml;
    const pugi::xml_node defaults = xml.append_child("Defaults");
    MakeWriter().WriteAll(defaults, FieldLayout::OfComponent(file.describe()), &fields);
    merge::ElementFacts& element = facts.elements[std::string(file.rootName)] =
        DescribeFields(file.describe(), defaults);
    element.fileVersion = file.version;
}

std::optional<merge::PrefabPart> FindInPrefab(PrefabFiles& files, const std::string& prefab, const std::string& source)
{
    Diagnostics ignored;
    std::string problem;
    const PrefabFile* file = files.Find(prefab, {}, ignored);
    std::uint32_t object = file != nullptr ? file->Find(source, problem) : NoObject;
    if (object == NoObject)
        return std::nullopt;
    merge::PrefabPart part{std::string(file->GetContents().NameOf(object)), {}};
    for (; object != NoObject; object = file->GetContents().links[object].parent)
        part.lineage.push_back(file->SourceOf(object));
    return part;
}

} // namespace

merge::FileFacts GatherFacts(const std::filesystem::path& file)
{
    merge::FileFacts facts;
    World world(EngineMode::Edit);
    for (const ComponentInfo* type : TypeRegistry::GetInstance().GetAll())
        if (type->kind != ComponentType::Script)
            facts.elements[type->name] = DescribeComponent(WorldState::Of(world), *type);
    AddFile<MaterialFields>(MaterialFile, facts);
    AddFile<TextureFields>(TextureFile, facts);

    const auto prefabs = std::make_shared<PrefabFiles>(Project::FindRoot(file).value_or(file.parent_path()));
    facts.findInPrefab = [prefabs](const std::string& prefab, const std::string& source)
    { return FindInPrefab(*prefabs, prefab, source); };
    return facts;
}

} // namespace tenon::cli
