#include "Controls.h"

#include "common/Icons.h"
#include "common/Theme.h"

#include <QContextMenuEvent>
#include <QPainter>

namespace tenon::editor
{
namespace
{

constexpr int Indent = 12;

Control* MakeField(const Place& place, const FieldSchema& field, const std::string& name, const QString& label,
                   int depth, QWidget* extra = nullptr);

/// Takes the same share of every row, so that the controls line up, and cuts a name that is too long.
class RowLabel : public QWidget
{
public:
    RowLabel(QString text, int depth) : _text(std::move(text)), _depth(depth)
    {
        setMinimumHeight(fontMetrics().height() + 7);
    }

    void Show(bool isOverridden, std::string_view arrow)
    {
        _isOverridden = isOverridden;
        _arrow = arrow;
        update();
    }

    std::function<void()> pressed;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QFont letters = font();
        letters.setBold(_isOverridden);
        painter.setFont(letters);
        const QRect text(18 + _depth * Indent, 0, width() - 20 - _depth * Indent, minimumHeight());
        if (_isOverridden)
            painter.fillRect(0, 1, 3, minimumHeight() - 2, theme::Accent);
        IconOf(_arrow).paint(&painter, {text.left() - 16, text.center().y() - 7, 16, 16});
        painter.setPen(_isOverridden ? theme::Text : theme::Text.darker(112));
        painter.drawText(text, Qt::AlignVCenter, painter.fontMetrics().elidedText(_text, Qt::ElideRight, text.width()));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (pressed && event->button() == Qt::LeftButton)
            pressed();
    }

private:
    QString _text;
    int _depth;
    bool _isOverridden = false;
    std::string_view _arrow;
};

/// A label with a control beside it, or a fold below it, or both.
class Row : public Control
{
public:
    Row(Place place, const FieldSchema& field, const std::string& name, const QString& text, int depth)
        : place(std::move(place)), label(new RowLabel(text, depth))
    {
        for (const Leaf& leaf : this->place.GetTypes().LeavesOf(field.value, name))
            _leaves.push_back(leaf.name);
        label->setToolTip(AsToolTip(field.tooltip.empty() ? text : text + "\n" + ToQt(field.tooltip)));
        label->setObjectName(ToQt(name) + " label");
        line->addWidget(label);
        column->addLayout(line);
    }

    void Add(Control* control)
    {
        _control = control;
        control->TakeLabel(label);
        line->addWidget(control, 1);
    }

    /// Its contents are made when it first opens.
    void AddFold(std::function<Control*()> make, bool isOpen)
    {
        _make = std::move(make);
        _isOpen = isOpen;
        label->pressed = [this] { SetOpen(!_isOpen); };
    }

    void SetOpen(bool isOpen)
    {
        _isOpen = isOpen;
        Refresh();
    }

    void Refresh() override
    {
        label->Show(place.IsOverridden(_leaves), !_make ? "" : _isOpen ? "down" : "right");
        if (_control != nullptr)
            _control->Refresh();
        if (_isOpen && _fold == nullptr)
            column->addWidget(_fold = _make());
        if (_isOpen)
            _fold->Refresh();
        if (_fold != nullptr)
            _fold->setVisible(_isOpen);
    }

    Place place;
    RowLabel* label;
    QVBoxLayout* column = MakeColumn(this, 0, 2);
    QHBoxLayout* line = MakeRow(nullptr, 0, 2);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        label->setMaximumWidth(std::clamp(width() * 43 / 100, 70, 240));
        line->setStretch(0, 100);
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        QMenu* menu = MakePopupMenu(this);
        place.GetForm().FillMenu(*menu, place.TopLeavesOf(_leaves));
        const auto reset = [this](Element& element, std::size_t)
        {
            for (const std::string& leaf : _leaves)
            {
                if (const std::string* value = place.GetDefaults().Find(leaf))
                    element.Set(leaf, *value);
                else
                    ListIn(element, leaf).children =
                        leaf.empty() ? std::vector<Element>() : place.GetDefaults().FindChild(leaf)->children;
            }
        };
        AddAction(*menu, "Reset to Default", [this, reset] { place.Change("Reset", reset); });
        menu->popup(event->globalPos());
    }

private:
    std::vector<std::string> _leaves;
    Control* _control = nullptr;
    std::function<Control*()> _make;
    Control* _fold = nullptr;
    bool _isOpen = false;
};

class Stack : public Control
{
public:
    void Add(Control* control) { column->addWidget(controls.emplace_back(control)); }
    void Refresh() override { std::ranges::for_each(controls, &Control::Refresh); }

    QVBoxLayout* column = MakeColumn(this, 0, 2);
    std::vector<Control*> controls;
};

/// The items of a list, a page at a time.
class Items : public Stack
{
public:
    Items(Place place, const FieldSchema& list, std::string name, int depth)
        : _place(std::move(place)), _schema(&list.value.item[0]), _item{"", *_schema, list.range, "", {}},
          _name(std::move(name)), _depth(depth)
    {
        _more->setText("Show more");
        column->addWidget(_more, 0, Qt::AlignHCenter);
    }

    void Refresh() override
    {
        const std::size_t count = _place.CountItems(_name);
        for (; controls.size() > std::min(count, _limit); controls.pop_back())
            Dispose(controls.back());
        for (std::size_t index = controls.size(); index < std::min(count, _limit); ++index)
        {
            QToolButton* button = MakeToolButton("more", "Move or Remove", [this, index] { ShowMenu(index); });
            controls.push_back(MakeField(_place.Item(_name, index, *_schema), _item, "", QString("Item %1").arg(index),
                                         _depth, button));
            column->insertWidget(column->count() - 1, controls.back());
        }
        _more->setVisible(count > _limit);
        Stack::Refresh();
    }

private:
    static constexpr std::size_t Page = 30;

    void ShowMenu(std::size_t index)
    {
        QMenu* menu = MakePopupMenu(this);
        const auto offer = [&](const char* text, bool isPossible, const std::function<void(Element&)>& change)
        {
            AddAction(
                *menu, text,
                [=, this] { _place.Change(text, [&](Element& owner, std::size_t) { change(ListIn(owner, _name)); }); },
                isPossible);
        };
        const auto swapWith = [index](std::size_t other)
        {
            return [=](Element& list)
            {
                // A game may have shortened it since the menu opened.
                if (const std::vector<Element*> items = list.GetItems(); std::max(index, other) < items.size())
                    std::swap(*items[index], *items[other]);
            };
        };
        offer("Move Up", index > 0, swapWith(index - 1));
        offer("Move Down", index + 1 < _place.CountItems(_name), swapWith(index + 1));
        offer("Remove Item", true, [index](Element& list) { list.RemoveItem(index); });
        menu->popup(QCursor::pos());
    }

    void ShowMore()
    {
        _limit += Page;
        Refresh();
    }

    Place _place;
    const ValueSchema* _schema;
    FieldSchema _item;
    std::string _name;
    int _depth;
    std::size_t _limit = Page;
    QToolButton* _more = MakeToolButton("", "Show more", [this] { ShowMore(); });
};

/// Beside a list's label: how long it is, and a button that adds to it.
class ListHead : public Control
{
public:
    ListHead(Row& row, const ValueSchema& item, std::string name) : _place(row.place), _name(std::move(name))
    {
        const auto append = [this, &item](Element& owner, std::size_t)
        {
            Element added = _place.GetTypes().SpellingOfItem(item).defaults;
            added.name = "Item";
            std::erase_if(added.children, [](const Element& list) { return list.IsEmpty(); });
            _place.GetForm().PrepareItem(owner, _name, added);
            ListIn(owner, _name).children.push_back(std::move(added));
        };
        QToolButton* add = MakeToolButton("plus", "Add Item",
                                          [this, &row, append]
                                          {
                                              _place.Change("Add Item", append);
                                              row.SetOpen(true);
                                          });
        add->setObjectName(ToQt(_name) + " add");
        QHBoxLayout* line = MakeRow(this);
        line->addWidget(_count, 1);
        line->addWidget(add);
    }

    void Refresh() override
    {
        const std::size_t count = _place.CountItems(_name);
        _count->setText(count == 0 ? "Empty" : count == 1 ? "1 item" : QString("%1 items").arg(count));
    }

private:
    Place _place;
    std::string _name;
    QLabel* _count = MakeDimLabel();
};

/// Beside a struct's label: what its first field says, so that the items of a list can be told apart.
class StructHead : public Control
{
public:
    StructHead(Place place, std::string leaf) : _place(std::move(place)), _leaf(std::move(leaf))
    {
        _text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        MakeRow(this)->addWidget(_text);
    }

    void Refresh() override { _text->setText(_leaf.empty() ? "" : ToQt(_place.Read(_leaf).value_or(MixedText))); }

private:
    Place _place;
    std::string _leaf;
    QLabel* _text = MakeDimLabel();
};

Control* MakeScalarControl(const Place& place, const FieldSchema& field, const std::string& name)
{
    const std::string leaf = name.empty() ? "value" : name;
    const ValueSchema& value = field.value;
    switch (value.kind)
    {
    case ValueKind::Bool: return MakeBoolControl(place, leaf);
    case ValueKind::String: return MakeTextControl(place, leaf);
    case ValueKind::Enum:
        return value.choices.empty() ? MakeTextControl(place, leaf) : MakeEnumControl(place, leaf, value);
    case ValueKind::Vector: return MakeVectorControl(place, name, field);
    case ValueKind::Color: return MakeColorControl(place, name, value);
    case ValueKind::Reference: return MakeReferenceControl(place, leaf, value);
    case ValueKind::Asset: return MakeAssetControl(place, leaf, value);
    default: break;
    }
    const bool isMask =
        value.kind == ValueKind::Integer && value.size == 4 && !value.isSigned && field.name.ends_with("ayerMask");
    return isMask ? MakeLayerMaskControl(place, leaf) : MakeNumberControl(place, leaf, field);
}

Control* MakeField(const Place& place, const FieldSchema& field, const std::string& name, const QString& label,
                   int depth, QWidget* extra)
{
    auto* row = new Row(place, field, name, label, depth);
    const std::string prefix = name.empty() ? "" : name + '.';
    if (field.value.kind == ValueKind::List)
    {
        row->Add(new ListHead(*row, field.value.item[0], name));
        row->AddFold([=, &field] { return new Items(place, field, name, depth + 1); }, place.CountItems(name) <= 8);
    }
    else if (field.value.kind == ValueKind::Event)
    {
        auto* both = new Stack();
        both->Add(MakeReferenceControl(place, prefix + "target", place.GetTypes().MembersOf(field.value).at(0).value));
        both->Add(MakeMethodControl(place, name));
        row->Add(both);
    }
    else if (field.value.kind == ValueKind::Struct)
    {
        const std::vector<FieldSchema>& members = place.GetTypes().MembersOf(field.value);
        const auto text =
            std::ranges::find(members, ValueKind::String, [](const FieldSchema& member) { return member.value.kind; });
        row->Add(new StructHead(place, text != members.end() ? prefix + text->name : ""));
        row->AddFold([=, &members] { return MakeFieldList(place, members, prefix, depth + 1); },
                     name.empty() && members.size() <= 4);
    }
    else
        row->Add(MakeScalarControl(place, field, name));
    if (extra != nullptr)
        row->line->addWidget(extra, 0, Qt::AlignTop);
    return row;
}

} // namespace

Control* MakeFieldList(const Place& place, std::span<const FieldSchema> fields, const std::string& prefix, int depth)
{
    static const std::map<std::string_view, const char*> transformLabels{
        {"pos", "Position"}, {"rot", "Rotation"}, {"scale", "Scale"}};
    auto* stack = new Stack();
    for (const FieldSchema& field : fields)
        stack->Add(MakeField(
            place, field, prefix + field.name,
            place.GetForm().type == "Transform" ? transformLabels.at(field.name) : Humanize(field.name), depth));
    return stack;
}

} // namespace tenon::editor
