#include "ProjectSettings.h"

#include "AnimatorEdits.h"

#include <algorithm>

namespace tenon::editor
{
namespace
{

/// A field's attribute, or a list's elements, and the child of <Project> that holds it, if any.
struct Home
{
    const char* field;
    const char* holder;
    const char* name;
};

constexpr auto Attributes = std::to_array<Home>({{"name", "", "name"},
                                                 {"startScene", "", "startScene"},
                                                 {"windowWidth", "Window", "width"},
                                                 {"windowHeight", "Window", "height"},
                                                 {"gravityX", "Physics", "gravityX"},
                                                 {"gravityY", "Physics", "gravityY"},
                                                 {"gravityZ", "Physics", "gravityZ"},
                                                 {"deadZone", "Input", "deadZone"}});
constexpr auto Lists = std::to_array<Home>({{"layers", "", "Layer"},
                                            {"ignoredCollisions", "Physics", "Ignore"},
                                            {"actions", "Input", "Action"},
                                            {"axes", "Input", "Axis"}});

Element& HolderOf(Element& project, const Home& home)
{
    return *home.holder != '\0' ? project.GetChild(home.holder) : project;
}

FieldSchema Field(const char* name, ValueKind kind, const char* tooltip = "",
                  std::optional<protocol::FieldRange> range = {})
{
    return {name,
            {kind, kind == ValueKind::Asset ? "scene" : "", kind == ValueKind::Vector ? 3 : 4, true, {}, {}},
            range,
            tooltip,
            {}};
}

FieldSchema ListField(const char* name, const char* item, const char* tooltip)
{
    FieldSchema list = Field(name, ValueKind::List, tooltip);
    list.value.item = {{ValueKind::Struct, item, 0, false, {}, {}}};
    return list;
}

protocol::Schema DescribeSettings()
{
    using enum ValueKind;
    constexpr const char* Buttons = "With spaces between, such as: Space Mouse.Left Gamepad.South";
    TypeSchema project;
    project.name = "Project";
    project.defaultXml =
        R"(<Project startScene="scenes/main.xml" windowWidth="1280" windowHeight="720" gravityY="-9.81" deadZone="0.19"/>)";
    project.fields = {Field("name", String, "The window's title"),
                      Field("startScene", Asset),
                      Field("windowWidth", Integer, "", {{1, 16384}}),
                      Field("windowHeight", Integer, "", {{1, 16384}}),
                      Field("gravity", Vector),
                      Field("deadZone", Float, "For every stick and trigger", {{0, 0.9}}),
                      ListField("layers", "Layer", ""),
                      ListField("ignoredCollisions", "Ignore", "Pairs of layers that do not collide"),
                      ListField("actions", "Action", "One with a usual action's name replaces it"),
                      ListField("axes", "Axis", "One with a usual axis's name replaces it")};
    return {{},
            {project},
            {{"Layer", {{Field("index", Integer, "", {{0, 31}}), Field("name", String)}, ""}},
             {"Ignore", {{Field("layer", String), Field("with", String)}, R"(<Item layer="31" with="31"/>)"}},
             {"Action", {{Field("name", String), Field("buttons", String, Buttons)}, R"(<Item buttons="Space"/>)"}},
             {"Axis",
              {{Field("name", String), Field("negative", String, Buttons), Field("positive", String, Buttons),
                Field("analog", String, "Such as Gamepad.LeftStickX or Mouse.X"), Field("scale", Float),
                Field("sensitivity", Float), Field("gravity", Float), Field("snap", Bool), Field("invert", Bool)},
               R"(<Item negative="Q" positive="E" scale="1" sensitivity="3" gravity="3" snap="true"/>)"}}}};
}

} // namespace

const TypeCatalog& GetSettingsTypes()
{
    static const TypeCatalog types(DescribeSettings());
    return types;
}

Element ToSettings(const Element& project)
{
    Element source = project;
    Element settings = GetSettingsTypes().SpellingOf("Project").defaults;
    for (const Home& home : Attributes)
        if (const std::string* value = HolderOf(source, home).Find(home.name))
            settings.Set(home.field, *value);
    for (const Home& home : Lists)
        for (const Element* entry : HolderOf(source, home).GetItems(home.name))
            settings.GetChild(home.field).children.emplace_back(*entry).name = "Item";
    return settings;
}

void ApplySettings(Element& project, const Element& changes)
{
    for (const Home& home : Attributes)
        if (const std::string* value = changes.Find(home.field))
            HolderOf(project, home).Set(home.name, *value);
    for (const Home& home : Lists)
    {
        const Element* list = changes.FindChild(home.field);
        if (list == nullptr)
            continue;
        // Each takes the place of an old one, so that comments stay where they are.
        Element& holder = HolderOf(project, home);
        const std::vector<const Element*> items = list->GetItems();
        while (holder.GetItems(home.name).size() > items.size())
            holder.RemoveItem(items.size(), home.name);
        while (holder.GetItems(home.name).size() < items.size())
            holder.children.push_back({home.name});
        for (std::size_t i = 0; Element * entry : holder.GetItems(home.name))
            *entry = {home.name, items[i]->attributes, items[i]->children}, ++i;
    }
}

void PrepareSetting(const Element& settings, std::string_view list, Element& item)
{
    if (list != "ignoredCollisions")
        item.Set("name", FindFreeName(settings, list, list == "layers" ? "Layer" : list == "axes" ? "Axis" : "Action"));
    if (list != "layers")
        return;
    int index = 0;
    const auto hasIt = [&](const Element* layer) { return ToFloat(layer->Get("index")) == static_cast<float>(index); };
    while (std::ranges::any_of(ListOf(settings, list), hasIt))
        ++index;
    item.Set("index", std::to_string(index));
}

} // namespace tenon::editor
