#include "ComponentSection.h"

#include "ComponentEdits.h"
#include "common/Icons.h"
#include "common/Theme.h"
#include "session/Preferences.h"

#include <QContextMenuEvent>

namespace tenon::editor
{

ComponentSection::ComponentSection(Session& session, const std::string& type, int ordinal)
    : _form(session, type, ordinal)
{
    const TypeSchema* schema = session.GetTypes().Find(type);
    _name = schema != nullptr && schema->kind != ComponentType::Script
                ? Humanize(type)
                : ToQt(schema != nullptr ? schema->displayName : type);
    setObjectName(ToQt(type));

    QPalette colors = _bar->palette();
    colors.setColor(QPalette::Window, theme::Raised);
    _bar->setPalette(colors);
    _bar->setAutoFillBackground(true);
    _bar->installEventFilter(this);
    _title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _arrow->setPixmap(IconOf("down").pixmap(16));
    QLabel* icon = MakeLabel("");
    icon->setPixmap((schema != nullptr ? IconOfType(type) : IconOf("warning")).pixmap(16));
    QHBoxLayout* bar = MakeRow(_bar, 2, 5);
    bar->addWidget(_arrow);
    bar->addWidget(icon);
    if (type != "Transform")
        bar->addWidget(_switch = MakeBoolControl(Place(_form), "enabled"));
    bar->addWidget(_title, 1);
    bar->addWidget(MakeToolButton("more", "Component Menu", [this]
                                  { ShowMenu(_bar->mapToGlobal(_bar->rect().bottomRight() - QPoint(150, 0))); }));

    QVBoxLayout* body = MakeColumn(_body);
    body->setContentsMargins(0, 5, 6, 7);
    if (schema != nullptr)
        body->addWidget(_fields = MakeFieldList(Place(_form), schema->fields));
    _kept->setWordWrap(true);
    _kept->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _kept->setContentsMargins(18, 2, 0, 0);
    _kept->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body->addWidget(_kept);
    QVBoxLayout* column = MakeColumn(this);
    column->addWidget(_bar);
    column->addWidget(_body);
}

// Its controls go first, because they use the form.
ComponentSection::~ComponentSection()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ComponentSection::Show(std::span<const ObjectState> objects)
{
    _form.Show(objects);
    const char* absence = _form.session->IsCompiling() ? " (compiling)" : " (missing)";
    _title->setText(_name + (_fields == nullptr ? absence : _form.isAdded ? " (added)" : ""));
    _title->setForegroundRole(_form.isAdded || _form.overridden.contains("enabled") ? QPalette::Link
                                                                                    : QPalette::WindowText);
    for (Control* control : {_switch, _fields})
        if (control != nullptr)
            control->Refresh();
    ShowKeptData();
}

void ComponentSection::ShowKeptData()
{
    const Element& known = _form.types->SpellingOf(_form.type).defaults;
    QStringList lines;
    for (const auto& [name, value] : _form.elements[0].attributes)
        if (known.Find(name) == nullptr && name != "type" && name != "id" && name != "enabled")
            lines.append(ToQt(name + " = " + value));
    for (const Element& list : _form.elements[0].children)
        if (list.kind == pugi::node_element && known.FindChild(list.name) == nullptr)
            lines.append(ToQt(list.ToXml()).left(2000));
    if (_fields == nullptr)
        lines.prepend("No script or component has this name. Its data is kept in the file.");
    else if (!lines.empty())
        lines.prepend("It has no such fields, but they are kept in the file:");
    _kept->setText(lines.join('\n'));
    _kept->setVisible(!lines.empty());
}

bool ComponentSection::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ContextMenu)
        ShowMenu(static_cast<QContextMenuEvent*>(event)->globalPos());
    else if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
    {
        _body->setVisible(!_body->isVisible());
        _arrow->setPixmap(IconOf(_body->isVisible() ? "down" : "right").pixmap(16));
    }
    else
        return false;
    return true;
}

void ComponentSection::ShowMenu(const QPoint& place)
{
    QMenu* menu = MakePopupMenu(this);
    Session* session = _form.session;
    const auto offer = [&](const char* label, void (*edit)(SceneSource&, const ComponentKey&), bool isPossible)
    {
        const auto run = [=, keys = _form.keys]
        {
            session->Edit(label, [&](SceneSource& scene)
                          { std::ranges::for_each(keys, [&](const ComponentKey& key) { edit(scene, key); }); });
        };
        AddAction(*menu, label, run, isPossible);
    };
    offer("Reset", &ResetComponent, _fields != nullptr);
    offer("Remove Component", &RemoveUnrequired, _form.type != "Transform");
    _form.FillMenu(*menu, {_form.overridden.begin(), _form.overridden.end()});
    if (const TypeSchema* schema = _form.types->Find(_form.type);
        schema != nullptr && schema->kind == ComponentType::Script)
        AddAction(*menu, "Edit Script",
                  [session, file = schema->file] { session->Try([&] { OpenInCodeEditor(file, 1); }); });
    menu->popup(place);
}

} // namespace tenon::editor
