#include "Controls.h"

#include "common/Dragged.h"
#include "common/Icons.h"
#include "common/Picker.h"
#include "common/Theme.h"
#include "files/AssetFiles.h"

#include <QDropEvent>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

/// A value that is picked from a list, or dropped on it.
class LinkControl : public Control
{
public:
    LinkControl(Place place, std::string leaf) : place(std::move(place)), leaf(std::move(leaf))
    {
        box->setObjectName(ToQt(this->leaf));
        setAcceptDrops(true);
        MakeRow(this)->addWidget(box);
        connect(box, &ChoiceBox::clicked, this, [this] { Pick(); });
    }

protected:
    virtual std::vector<Choice> List(const QString& search) = 0;
    /// Nothing if it does not fit.
    virtual std::optional<std::string> ValueOf(const Dragged& /*dragged*/) { return std::nullopt; }
    virtual void Choose(const std::string& value) { place.Write(leaf, value); }

    void dragEnterEvent(QDragEnterEvent* event) override
    {
        event->setAccepted(ValueOf(Dragged::From(*event->mimeData())).has_value());
        box->setDown(event->isAccepted());
    }

    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override { box->setDown(false); }

    void dropEvent(QDropEvent* event) override
    {
        box->setDown(false);
        if (const std::optional<std::string> value = ValueOf(Dragged::From(*event->mimeData())))
            Choose(*value);
        event->accept();
    }

    Place place;
    std::string leaf;
    ChoiceBox* box = new ChoiceBox("pick");

private:
    void Pick()
    {
        const auto list = [this](const QString& search)
        {
            std::vector<Choice> choices = List(search);
            choices.insert(search.isEmpty() ? choices.begin() : choices.end(), {"None", {}, IconOf("close"), ""});
            return choices;
        };
        ShowPicker(box, list, [this](const std::string& value) { Choose(value); });
    }
};

class ReferenceControl : public LinkControl
{
public:
    ReferenceControl(const Place& place, const std::string& leaf, ValueSchema value)
        : LinkControl(place, leaf), _value(std::move(value))
    {
    }

    void Refresh() override
    {
        const std::optional<std::string> text = place.Read(leaf);
        SceneSource& scene = place.GetSession().GetScene();
        const std::uint32_t object = scene.GetOutline().IndexOf(TargetOf(text.value_or("")));
        if (!text || text->empty())
            box->Show(text ? ToQt("None (" + _value.typeName + ")") : MixedText, {}, theme::Dim);
        else if (object == NoObject)
            box->Show(ToQt("Missing: " + *text), IconOf("warning"), theme::Warning);
        else
            box->Show(ToQt(scene.Summarize(object).name), IconOfType(_value.typeName));
    }

protected:
    std::vector<Choice> List(const QString& search) override
    {
        SceneSource& scene = place.GetSession().GetScene();
        const Outline& outline = scene.GetOutline();
        std::vector<Choice> choices;
        for (const std::uint32_t object : outline.TreeOf(NoObject))
        {
            const QString name = ToQt(scene.Summarize(object).name);
            if (!Matches(name, search))
                continue;
            const std::uint32_t parent = outline.ParentOf(object);
            const QString parentName = parent != NoObject ? ToQt(scene.Summarize(parent).name) : "";
            for (std::size_t count = 0; const std::string& value : ValuesOn(outline.IdOf(object)))
                choices.push_back({++count > 1 ? QString("%1 (component %2)").arg(name).arg(count) : name, parentName,
                                   IconOfType(scene.Summarize(object).type), value});
            if (choices.size() >= MaxChoices)
                break;
        }
        return choices;
    }

    std::optional<std::string> ValueOf(const Dragged& dragged) override
    {
        const std::vector<std::string> values =
            dragged.objects.size() == 1 ? ValuesOn(dragged.objects[0]) : std::vector<std::string>();
        return values.empty() ? std::nullopt : std::optional(values[0]);
    }

private:
    /// A reference for each thing on it that fits.
    std::vector<std::string> ValuesOn(ObjectId object) const
    {
        const bool fitsAny = _value.choices.empty() || _value.typeName == "Transform";
        const std::optional<ObjectState> state =
            fitsAny ? std::nullopt : place.GetSession().GetScene().Describe(object);
        if (!state)
            return {ToString(object)};
        std::vector<std::string> values;
        for (const ComponentState& component : state->components)
            if (std::ranges::count(_value.choices, component.key.type) > 0)
                values.push_back(ToString(object) +
                                 (values.empty() ? "" : '/' + component.element.Get("id", component.key.type)));
        return values;
    }

    ValueSchema _value;
};

class AssetControl : public LinkControl
{
public:
    AssetControl(const Place& place, const std::string& leaf, std::string kind)
        : LinkControl(place, leaf), _kind(std::move(kind))
    {
        place.GetSession().GetPreviews().ready.Connect(this,
                                                       [this](const fs::path& asset)
                                                       {
                                                           if (isVisible() && asset == _file)
                                                               Refresh();
                                                       });
    }

    void Refresh() override
    {
        const std::optional<std::string> path = place.Read(leaf);
        box->setToolTip(AsToolTip(ToQt(path.value_or(""))));
        _file = path ? path->substr(0, path->find('#')) : "";
        const QString name = FromPath(fs::path(path.value_or("")).filename());
        if (std::error_code absent; !path || path->empty())
            box->Show(path ? "None (" + Humanize(_kind == "asset" ? "prefab" : _kind) + ")" : MixedText, {},
                      theme::Dim);
        else if (!_file.has_extension())
            box->Show(name, IconOf(_kind == "material" ? "material" : "mesh"));
        else if (exists(place.GetSession().GetRoot() / _file, absent))
            box->Show(name, place.GetSession().GetPreviews().GetIcon(_file));
        else
            box->Show("Missing: " + name, IconOf("warning"), theme::Warning);
    }

protected:
    std::vector<Choice> List(const QString& search) override
    {
        std::vector<Choice> choices;
        for (const char* shape : {"Cube", "Sphere", "Capsule", "Cylinder", "Quad", "Plane", "Grid"})
            if (_kind == "mesh" && Matches(shape, search))
                choices.push_back({shape, "Built in", IconOf("mesh"), shape});
        for (const fs::path& file : place.GetSession().GetFiles())
            if (choices.size() < MaxChoices && Fits(file, _kind) && Matches(FromPath(file), search))
                choices.push_back(
                    {FromPath(file.filename()), FromPath(file.parent_path()),
                     choices.size() < 30 ? place.GetSession().GetPreviews().GetIcon(file) : IconOfFile(file), file});
        // For a part of a model, or a picture as a cube map.
        if (search.contains('#'))
            choices.push_back({search, "As typed", IconOf("file"), search.toStdString()});
        return choices;
    }

    std::optional<std::string> ValueOf(const Dragged& dragged) override
    {
        return dragged.files.size() == 1 && Fits(dragged.files[0], _kind) ? std::optional(dragged.files[0].string())
                                                                          : std::nullopt;
    }

private:
    std::string _kind;
    fs::path _file;
};

class MethodControl : public LinkControl
{
public:
    MethodControl(const Place& place, const std::string& prefix)
        : LinkControl(place, prefix + "method"), _prefix(prefix)
    {
    }

    void Refresh() override
    {
        const std::optional<std::string> script = place.Read(_prefix + "script");
        const std::optional<std::string> method = place.Read(leaf);
        const TypeSchema* type = place.GetTypes().Find(script.value_or(""));
        if (!script || !method || method->empty())
            box->Show(script && method ? "No method" : MixedText, {}, theme::Dim);
        else if (type != nullptr && std::ranges::count(type->methods, *method) == 0)
            box->Show(ToQt("Missing: " + *script + "::" + *method), IconOf("warning"), theme::Warning);
        else
            box->Show(ToQt(*script + "::" + *method), IconOfType(*script));
    }

protected:
    std::vector<Choice> List(const QString& search) override
    {
        const ObjectId target = TargetOf(place.Read(_prefix + "target").value_or(""));
        std::vector<Choice> choices;
        for (const ComponentState& component :
             place.GetSession().GetScene().Describe(target).value_or(ObjectState()).components)
            if (const TypeSchema* type = place.GetTypes().Find(component.key.type);
                type != nullptr && component.key.ordinal == 0)
                for (const std::string& method : type->methods)
                    if (Matches(ToQt(type->name + ' ' + method), search))
                        choices.push_back(
                            {ToQt(method), ToQt(type->name), IconOfType(type->name), type->name + ' ' + method});
        return choices;
    }

    void Choose(const std::string& value) override
    {
        const std::size_t space = value.find(' ');
        place.Change("Set Method",
                     [&](Element& element, std::size_t)
                     {
                         element.Set(_prefix + "script", value.substr(0, space));
                         element.Set(leaf, value.substr(space + 1));
                     });
    }

private:
    std::string _prefix;
};

} // namespace

Control* MakeReferenceControl(const Place& place, const std::string& leaf, const ValueSchema& value)
{
    return new ReferenceControl(place, leaf, value);
}

Control* MakeAssetControl(const Place& place, const std::string& leaf, const ValueSchema& value)
{
    return new AssetControl(place, leaf, value.typeName);
}

Control* MakeMethodControl(const Place& place, const std::string& eventName)
{
    return new MethodControl(place, eventName.empty() ? "" : eventName + '.');
}

} // namespace tenon::editor
