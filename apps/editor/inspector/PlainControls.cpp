#include "Controls.h"

#include "Numbers.h"
#include "Spelling.h"
#include "common/Icons.h"
#include "common/Picker.h"
#include "common/Theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPainter>
#include <QPlainTextEdit>

namespace tenon::editor
{
namespace
{

class BoolControl : public Control
{
public:
    BoolControl(Place place, std::string leaf) : _place(std::move(place)), _leaf(std::move(leaf))
    {
        _box->setObjectName(ToQt(_leaf));
        _box->setAccessibleName(Humanize(_leaf));
        _box->setFocusPolicy(Qt::TabFocus);
        MakeRow(this)->addWidget(_box, 0, Qt::AlignLeft);
        connect(_box, &QCheckBox::clicked, this, [this](bool isOn) { _place.Write(_leaf, isOn ? "true" : "false"); });
    }

    void Refresh() override
    {
        const std::vector<std::string> values = _place.ReadAll(_leaf);
        const auto count = std::ranges::count_if(values, [](const std::string& value) { return ToBool(value, true); });
        _box->setCheckState(count == 0                    ? Qt::Unchecked
                            : count == std::ssize(values) ? Qt::Checked
                                                          : Qt::PartiallyChecked);
        _box->setTristate(_box->checkState() == Qt::PartiallyChecked);
    }

private:
    Place _place;
    std::string _leaf;
    QCheckBox* _box = new QCheckBox();
};

class LineControl : public Control
{
public:
    LineControl(Place place, std::string leaf) : _place(std::move(place)), _leaf(std::move(leaf))
    {
        _box->setObjectName(ToQt(_leaf));
        _box->setAccessibleName(Humanize(_leaf));
        _box->setMaxLength(1 << 24);
        _box->setMinimumWidth(40);
        QHBoxLayout* row = MakeRow(this, 0, 1);
        row->addWidget(_box);
        if (_place.GetForm().CanSuggest(_place.GetList(), _leaf))
            row->addWidget(MakeToolButton("down", "Choose " + Humanize(_leaf), [this] { Offer(); }));
        connect(_box, &QLineEdit::returnPressed, _box, [this] { _box->clearFocus(); });
        connect(_box, &QLineEdit::editingFinished, this,
                [this]
                {
                    const bool isModified = _box->isModified();
                    _box->setModified(false);
                    if (isModified)
                        _place.Write(_leaf, _box->text().toStdString());
                });
    }

    void Refresh() override
    {
        const std::optional<std::string> value = _place.Read(_leaf);
        _box->setPlaceholderText(value ? "" : MixedText);
        if (_box->isModified() || _box->text() == ToQt(value.value_or("")))
            return;
        _box->setText(ToQt(value.value_or("")));
        _box->setCursorPosition(0);
    }

private:
    void Offer()
    {
        const auto list = [this](const QString& search)
        {
            std::vector<Choice> choices;
            for (const std::string& value : _place.GetForm().Suggest(_place.GetList(), _leaf))
                if (Matches(ToQt(value), search))
                    choices.push_back({ToQt(value), {}, {}, value});
            choices.push_back({"None", {}, {}, ""});
            return choices;
        };
        ShowPicker(this, list, [this](const std::string& value) { _place.Write(_leaf, value); });
    }

    Place _place;
    std::string _leaf;
    QLineEdit* _box = new QLineEdit();
};

/// It writes as the user types; all that is typed until the value changes otherwise is one step.
class LinesControl : public Control
{
public:
    LinesControl(Place place, std::string leaf) : _place(std::move(place)), _leaf(std::move(leaf))
    {
        _box->setObjectName(ToQt(_leaf));
        _box->setFixedHeight(fontMetrics().height() * 3 + 14);
        _box->setTabChangesFocus(true);
        MakeRow(this)->addWidget(_box);
        connect(_box, &QPlainTextEdit::textChanged, this, [this] { _place.Write(_leaf, GetText(), _gesture); });
    }

    void Refresh() override
    {
        const std::optional<std::string> value = _place.Read(_leaf);
        _box->setPlaceholderText(value ? "" : MixedText);
        if (GetText() == value.value_or(""))
            return;
        const QSignalBlocker silence(_box);
        _box->setPlainText(ToQt(value.value_or("")));
        _gesture = NewGesture();
    }

private:
    std::string GetText() const { return _box->toPlainText().toStdString(); }

    Place _place;
    std::string _leaf;
    Gesture _gesture = NewGesture();
    QPlainTextEdit* _box = new QPlainTextEdit();
};

/// A ChoiceBox that opens a menu.
class MenuControl : public Control
{
public:
    MenuControl(const std::string& leaf, std::function<QString()> describe, const std::function<void(QMenu&)>& fill)
        : _describe(std::move(describe))
    {
        _box->setObjectName(ToQt(leaf));
        MakeRow(this)->addWidget(_box);
        connect(_box, &ChoiceBox::clicked, this,
                [this, fill]
                {
                    QMenu* menu = MakePopupMenu(this);
                    fill(*menu);
                    menu->setMinimumWidth(width());
                    menu->popup(mapToGlobal(QPoint(0, height())));
                });
    }

    void Refresh() override { _box->Show(_describe()); }

private:
    std::function<QString()> _describe;
    ChoiceBox* _box = new ChoiceBox("down");
};

void AddChoice(QMenu& menu, const QString& text, bool isChosen, const std::function<void()>& choose)
{
    QAction* action = AddAction(menu, text, choose);
    action->setIcon(isChosen ? IconOf("check") : QIcon());
}

class ColorControl : public Control
{
public:
    ColorControl(Place place, const std::string& name, const ValueSchema& value)
        : _place(std::move(place)), _label("Set " + Humanize(name).toStdString())
    {
        for (const Leaf& leaf : _place.GetTypes().LeavesOf(value, name))
            _leaves.push_back(leaf.name);
        setObjectName(ToQt(name));
        setFixedHeight(fontMetrics().height() + 7);
        setCursor(Qt::PointingHandCursor);
    }

    void Refresh() override
    {
        std::array<float, 4> parts{};
        _isMixed = false;
        for (std::size_t i = 0; i < parts.size(); ++i)
        {
            _isMixed = _isMixed || !_place.Read(_leaves[i]);
            parts[i] = std::clamp(ToFloat(_place.Read(_leaves[i]).value_or("1")), 0.0f, 1.0f);
        }
        _color = QColor::fromRgbF(parts[0], parts[1], parts[2], parts[3]);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::Line);
        painter.setBrush(_isMixed ? theme::Field : QColor(_color.rgb()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(!_isMixed && qGray(_color.rgb()) > 140 ? QColor(0, 0, 0, 170) : QColor(255, 255, 255, 200));
        const QString opacity = _color.alpha() < 255 ? QString("  %1%").arg(qRound(_color.alphaF() * 100)) : "";
        painter.drawText(rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                         _isMixed ? MixedText : _color.name().toUpper() + opacity);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() != Qt::LeftButton)
            return event->ignore();
        auto* dialog = new QColorDialog(this);
        dialog->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
        dialog->setCurrentColor(_color);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        const Gesture gesture = NewGesture();
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this, gesture](const QColor& color) { Write(color, gesture); });
        connect(dialog, &QColorDialog::rejected, this, [this, gesture] { _place.GetSession().Cancel(gesture); });
        dialog->open();
    }

private:
    void Write(const QColor& color, Gesture gesture) const
    {
        const std::array parts{color.redF(), color.greenF(), color.blueF(), color.alphaF()};
        const auto paint = [&](Element& element, std::size_t)
        {
            for (std::size_t i = 0; i < parts.size(); ++i)
                element.Set(_leaves[i], FormatReal(std::round(parts[i] * 1000) / 1000));
        };
        _place.Change(_label, paint, gesture);
    }

    Place _place;
    std::string _label;
    std::vector<std::string> _leaves;
    QColor _color;
    bool _isMixed = false;
};

} // namespace

ChoiceBox::ChoiceBox(std::string_view mark) : _mark(mark)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void ChoiceBox::Show(const QString& label, const QIcon& picture, const QColor& color)
{
    _label = label;
    _picture = picture;
    _color = color.isValid() ? color : theme::Text;
    setAccessibleName(label);
    update();
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(hasFocus() || isDown() ? theme::Accent : underMouse() ? theme::Line : theme::Raised);
    painter.setBrush(_mark == "down" ? theme::Raised : theme::Field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    const int top = (height() - 16) / 2;
    _picture.paint(&painter, {4, top, 16, 16});
    IconOf(_mark).paint(&painter, {width() - 19, top, 16, 16});
    const QRect text = rect().adjusted(_picture.isNull() ? 6 : 24, 0, -20, 0);
    painter.setPen(_color);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(_label, Qt::ElideRight, text.width()));
}

Control* MakeBoolControl(const Place& place, const std::string& leaf)
{
    return new BoolControl(place, leaf);
}

Control* MakeTextControl(const Place& place, const std::string& leaf)
{
    return leaf == "text" ? static_cast<Control*>(new LinesControl(place, leaf)) : new LineControl(place, leaf);
}

Control* MakeColorControl(const Place& place, const std::string& name, const ValueSchema& value)
{
    return new ColorControl(place, name, value);
}

Control* MakeEnumControl(const Place& place, const std::string& leaf, const ValueSchema& value)
{
    const auto fill = [place, leaf, choices = value.choices](QMenu& menu)
    {
        for (const std::string& choice : choices)
            AddChoice(menu, Humanize(choice), EqualsIgnoringCase(place.Read(leaf).value_or(""), choice),
                      [=] { place.Write(leaf, choice); });
    };
    return new MenuControl(leaf, [place, leaf] { return Humanize(place.Read(leaf).value_or(MixedText)); }, fill);
}

Control* MakeLayerMaskControl(const Place& place, const std::string& leaf)
{
    const auto read = [place, leaf] { return ToQt(place.Read(leaf).value_or("0")).toUInt(); };
    const auto nameOf = [place](unsigned layer)
    {
        const std::string& name = place.GetSession().GetProject().layerNames[layer];
        return name.empty() ? QString("Layer %1").arg(layer) : ToQt(name);
    };
    const auto describe = [=]() -> QString
    {
        QStringList names;
        for (unsigned layer = 0; layer < 32; ++layer)
            if ((read() >> layer & 1U) != 0)
                names.append(nameOf(layer));
        return !place.Read(leaf)    ? MixedText
               : names.size() == 32 ? "Everything"
               : names.empty()      ? "Nothing"
                                    : names.join(", ");
    };
    const auto fill = [=](QMenu& menu)
    {
        const auto offer = [&](const QString& text, bool isChosen, unsigned mask)
        { AddChoice(menu, text, isChosen, [=] { place.Write(leaf, std::to_string(mask)); }); };
        offer("Everything", read() == ~0U, ~0U);
        offer("Nothing", read() == 0, 0);
        for (unsigned layer = 0; layer < 32; ++layer)
            if (layer < 8 || !place.GetSession().GetProject().layerNames[layer].empty())
                offer(nameOf(layer), (read() >> layer & 1U) != 0, read() ^ (1U << layer));
    };
    return new MenuControl(leaf, describe, fill);
}

} // namespace tenon::editor
