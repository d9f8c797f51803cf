#include "ObjectInspector.h"

#include "ComponentEdits.h"
#include "common/Icons.h"
#include "common/Picker.h"
#include "common/Theme.h"
#include "session/Commands.h"

#include <QDropEvent>

namespace tenon::editor
{

/// The attributes of the selected objects.
class AttributeForm : public Form
{
public:
    explicit AttributeForm(Session& session) : Form(session, session.GetTypes(), "GameObject") {}

    void Show(std::span<const ObjectState> states)
    {
        elements.clear();
        objects.clear();
        for (const ObjectState& state : states)
        {
            elements.push_back(state.attributes);
            objects.push_back(state.id);
        }
        overridden = states[0].overridden;
        SceneSource& scene = session->GetScene();
        const std::uint32_t object = scene.GetOutline().IndexOf(objects[0]);
        const std::optional<ObjectState> parent =
            object != NoObject ? scene.Describe(scene.GetOutline().ParentOf(objects[0])) : std::nullopt;
        const ComponentState* renderer = parent ? parent->Find("MeshRenderer") : nullptr;
        parentsModel = renderer != nullptr ? renderer->element.Get("model") : "";
    }

    void Apply(const std::string& label, std::vector<Element> changed, Gesture gesture) override
    {
        const auto write = [&](SceneSource& scene)
        {
            for (std::size_t i = 0; i < objects.size(); ++i)
                for (const auto& [name, value] : changed[i].ChangesFrom(elements[i]).attributes)
                    scene.SetAttribute(objects[i], name, value);
        };
        session->Edit(label, write, gesture);
    }

    bool CanSuggest(std::string_view /*list*/, std::string_view field) const override { return field != "name"; }

    std::vector<std::string> Suggest(std::string_view /*list*/, std::string_view field) const override
    {
        if (field == "bone")
            return session->GetPreviews().Get(parentsModel).bones;
        std::set<std::string> tags{"Untagged", "MainCamera", "Player"};
        for (const DocumentObject& object : session->GetWorkspace().GetScene().GetDocument().GetObjects())
            tags.insert(object.element.attribute("tag").as_string("Untagged"));
        return {tags.begin(), tags.end()};
    }

    std::vector<ObjectId> objects;
    std::string parentsModel;
};

ObjectInspector::ObjectInspector(Session& session, std::function<void(std::filesystem::path)> open)
    : _session(&session), _open(std::move(open)), _form(std::make_unique<AttributeForm>(session))
{
    setAcceptDrops(true);
    _add->setObjectName("Add Component");
    _add->setMinimumWidth(200);
    connect(_add, &QPushButton::clicked, this, [this] { PickComponent(); });
    QVBoxLayout* column = MakeColumn(this);
    column->addWidget(MakeHeader());
    column->addLayout(_sectionColumn);
    column->addSpacing(10);
    column->addWidget(_add, 0, Qt::AlignHCenter);
    column->addSpacing(10);
    column->addStretch();
}

// Its controls go first, because they use the form.
ObjectInspector::~ObjectInspector()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ObjectInspector::MakeHeader()
{
    const Place place(*_form);
    const auto keep = [this](Control* control, const QString& tip = {})
    {
        control->setToolTip(tip);
        return _controls.emplace_back(control);
    };
    QHBoxLayout* first = MakeRow(nullptr, 0, 6);
    first->addWidget(keep(MakeBoolControl(place, "active"), "Active"));
    first->addWidget(keep(MakeTextControl(place, "name")), 1);
    first->addWidget(keep(MakeBoolControl(place, "static"), "A static object is expected not to move"));
    first->addWidget(MakeLabel("Static"));
    QHBoxLayout* second = MakeRow(nullptr, 0, 6);
    second->addWidget(MakeLabel("Tag"));
    second->addWidget(keep(MakeTextControl(place, "tag")), 1);
    second->addWidget(MakeLabel("Layer"));
    second->addWidget(_layer, 1);
    _layer->setObjectName("layer");
    connect(_layer, &ChoiceBox::clicked, this, [this] { ShowLayerMenu(); });

    static const FieldSchema bone{
        "bone", {ValueKind::String, {}, 0, false, {}, {}}, {}, "The bone of its parent's model that it hangs from", {}};
    _bone = keep(MakeFieldList(place, {&bone, 1}));
    _prefab->setObjectName("prefab");
    connect(_prefab, &ChoiceBox::clicked, this,
            [this]
            {
                QMenu* menu = MakePopupMenu(this);
                FillPrefabMenu(*menu, *_session, _form->objects[0], _open);
                menu->popup(_prefab->mapToGlobal(QPoint(0, _prefab->height())));
            });

    auto* header = new QWidget();
    QVBoxLayout* column = MakeColumn(header, 8, 5);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(_prefab);
    column->addWidget(_bone);
    return header;
}

void ObjectInspector::Show(std::span<const ObjectState> objects)
{
    _form->Show(objects);
    std::ranges::for_each(_controls, &Control::Refresh);
    const std::optional<std::string> layer = Place(*_form).Read("layer");
    bool isNumber = false;
    const uint index = ToQt(layer.value_or("")).toUInt(&isNumber);
    const std::string named = isNumber && index < 32 ? _session->GetProject().layerNames[index] : "";
    _layer->Show(ToQt(named.empty() ? layer.value_or(MixedText) : named));
    _prefab->setVisible(objects.size() == 1 && !objects[0].prefab.empty());
    _prefab->Show(ToQt(objects[0].prefab), IconOf("prefab"), theme::Prefab);
    _bone->setVisible(!objects[0].attributes.Get("bone").empty() ||
                      !_session->GetPreviews().Get(_form->parentsModel).clips.empty());

    std::vector<ComponentSection*> wanted;
    for (const ComponentState& component : objects[0].components)
    {
        const auto& [object, type, ordinal] = component.key;
        if (std::ranges::any_of(objects,
                                [&](const ObjectState& other) { return other.Find(type, ordinal) == nullptr; }))
            continue;
        ComponentSection*& section = _sections[{type, ordinal}];
        section = section != nullptr ? section : new ComponentSection(*_session, type, ordinal);
        wanted.emplace_back(section)->Show(objects);
    }
    if (wanted == _shown)
        return;
    for (ComponentSection* section : std::exchange(_shown, wanted))
    {
        _sectionColumn->removeWidget(section);
        section->setVisible(std::ranges::count(wanted, section) > 0);
    }
    for (ComponentSection* section : wanted)
    {
        _sectionColumn->addWidget(section);
        section->show();
    }
}

void ObjectInspector::ShowLayerMenu()
{
    QMenu* menu = MakePopupMenu(this);
    for (std::size_t layer = 0; const std::string& name : _session->GetProject().layerNames)
    {
        if (!name.empty() || layer == 0)
            AddAction(*menu, ToQt(fmt::format("{}: {}", layer, name.empty() ? "Default" : name)),
                      [this, layer] { Place(*_form).Write("layer", std::to_string(layer)); });
        ++layer;
    }
    menu->addSeparator();
    AddAction(*menu, "Edit Layers…", [this] { _session->SelectFile(ProjectFileName); }, _session->HasProjectFile());
    menu->popup(_layer->mapToGlobal(QPoint(0, _layer->height())));
}

void ObjectInspector::PickComponent()
{
    const auto list = [this](const QString& search)
    {
        std::vector<Choice> choices;
        for (const TypeSchema& type : _session->GetTypes().GetSchema().components)
        {
            const bool isScript = type.kind == ComponentType::Script;
            const QString name = isScript ? ToQt(type.displayName) : Humanize(type.name);
            if (type.name != "Transform" && Matches(name + ' ' + ToQt(type.name), search))
                choices.push_back({name, isScript ? "Script" : "", IconOfType(type.name), type.name});
        }
        // What begins with the search comes first, and then the project's own.
        std::ranges::sort(choices, {},
                          [&](const Choice& choice)
                          {
                              return std::tuple(!choice.text.startsWith(search, Qt::CaseInsensitive),
                                                choice.detail.isEmpty(), choice.text);
                          });
        return choices;
    };
    const auto add = [this](const std::string& type)
    {
        _session->Edit("Add " + type,
                       [&](SceneSource& scene)
                       {
                           std::ranges::for_each(_form->objects,
                                                 [&](ObjectId object) { AddComponentByName(scene, object, type); });
                       });
    };
    ShowPicker(_add, list, add);
}

void ObjectInspector::dragEnterEvent(QDragEnterEvent* event)
{
    const std::vector<std::filesystem::path> files = Dragged::From(*event->mimeData()).files;
    event->setAccepted(!files.empty() && KindOf(files[0]) != FileKind::Prefab && KindOf(files[0]) != FileKind::Other);
}

void ObjectInspector::dropEvent(QDropEvent* event)
{
    const auto attach = [&](SceneSource& scene)
    {
        for (const std::filesystem::path& file : Dragged::From(*event->mimeData()).files)
            for (const ObjectId object : _form->objects)
                AttachAsset(scene, object, _session->GetRoot(), file);
    };
    event->setAccepted(_session->Edit("Attach", attach));
}

} // namespace tenon::editor
