#include "Controls.h"

#include "Numbers.h"
#include "common/Theme.h"

#include <tenon/core/Error.h>

#include <QMouseEvent>
#include <QPainter>

#include <cfloat>

namespace tenon::editor
{
namespace
{

double ToDouble(std::string_view text)
{
    double value = 0;
    static_cast<void>(ParseValue(text, value));
    return value;
}

/// A number that is typed, or dragged by the box itself or its label.
class NumberBox : public QLineEdit
{
public:
    NumberBox(Place place, std::string leaf, const FieldSchema& field)
        : _place(std::move(place)), _leaf(std::move(leaf)), _kind(field.value.kind), _isSigned(field.value.isSigned),
          _isAngle(field.name == "rot")
    {
        const double span = std::ldexp(1, 8 * field.value.size - (_isSigned ? 1 : 0));
        const double largest = _kind == ValueKind::Double ? DBL_MAX : FLT_MAX;
        // At 64 bits, span - 1 rounds back to span.
        const double top = std::floor(std::nextafter(span, 0.0));
        _range = field.range.value_or(_kind == ValueKind::Integer ? protocol::FieldRange{_isSigned ? -span : 0, top}
                                                                  : protocol::FieldRange{-largest, largest});
        setObjectName(ToQt(_leaf));
        setAccessibleName(Humanize(_leaf));
        setMinimumWidth(28);
        setFocusPolicy(Qt::TabFocus);
        setContextMenuPolicy(Qt::NoContextMenu);
        DragBy(this);
        connect(this, &QLineEdit::editingFinished, this, [this] { Commit(); });
    }

    void DragBy(QWidget* handle)
    {
        handle->installEventFilter(this);
        handle->setCursor(Qt::SizeHorCursor);
    }

    void Refresh()
    {
        if (isModified())
            return;
        const std::optional<std::string> value = _place.Read(_leaf);
        const bool isLong = value && value->size() > 8 && _kind != ValueKind::Integer && !hasFocus();
        const QString shown = isLong ? QString::number(ToDouble(*value), 'g', 6) : ToQt(value.value_or(""));
        setPlaceholderText(value ? "" : MixedText);
        if (shown == text())
            return;
        setText(shown);
        hasFocus() ? selectAll() : setCursorPosition(0);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
        if ((!isPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) ||
            (watched == this && hasFocus() && !_drag))
            return false;
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (isPress && mouse->button() == Qt::LeftButton)
            _drag = {mouse->globalPosition().x(), 0, _place.ReadAll(_leaf), Gesture::None};
        else if (_drag && type == QEvent::MouseMove)
            DragTo(mouse->globalPosition().x(), mouse->modifiers());
        else if (_drag && std::exchange(_drag, std::nullopt)->gesture == Gesture::None)
            setFocus(Qt::TabFocusReason);
        return mouse->button() != Qt::RightButton;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            setModified(false);
        QLineEdit::keyPressEvent(event);
        // So that the next shortcut is the window's.
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            clearFocus();
    }

    void focusInEvent(QFocusEvent* event) override
    {
        setCursor(Qt::IBeamCursor);
        QLineEdit::focusInEvent(event);
        Refresh();
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        setCursor(Qt::SizeHorCursor);
        QLineEdit::focusOutEvent(event);
        if (isVisible())
            Refresh();
    }

    void paintEvent(QPaintEvent* event) override
    {
        QLineEdit::paintEvent(event);
        if (!HasShortRange() || hasFocus())
            return;
        const double share = std::clamp((text().toDouble() - _range.low) / (_range.high - _range.low), 0.0, 1.0);
        QPainter(this).fillRect(QRectF(2, height() - 3, (width() - 4) * share, 2), theme::Accent);
    }

private:
    struct Drag
    {
        double x = 0;
        double distance = 0;
        std::vector<std::string> starts;
        /// None until it has moved.
        Gesture gesture = Gesture::None;
    };

    bool HasShortRange() const { return _range.high > _range.low && _range.high - _range.low <= 360; }

    std::string Spell(double value) const
    {
        value = std::clamp(value, _range.low, _range.high);
        if (_kind == ValueKind::Integer)
            return fmt::format("{:.0f}", std::round(value) + 0.0);
        return _kind == ValueKind::Double ? FormatReal(value + 0.0) : FormatReal(static_cast<float>(value + 0.0));
    }

    void DragTo(double x, Qt::KeyboardModifiers modifiers)
    {
        if (_drag->gesture == Gesture::None && std::abs(x - _drag->x) < 4)
            return;
        if (_drag->gesture == Gesture::None)
            _drag->gesture = NewGesture();
        _drag->distance += (x - std::exchange(_drag->x, x)) * (modifiers.testFlag(Qt::ShiftModifier)     ? 5
                                                               : modifiers.testFlag(Qt::ControlModifier) ? 0.1
                                                                                                         : 1);
        const auto move = [&](Element& element, std::size_t object)
        {
            const double start = ToDouble(_drag->starts.at(object));
            const double usual =
                _isAngle ? 0.5 : std::max(_kind == ValueKind::Integer ? 0.2 : 0.02, std::abs(start) / 200);
            const double step = HasShortRange() ? (_range.high - _range.low) / 200 : usual;
            const double scale =
                std::pow(10, std::ceil(-std::log10(step)) + (modifiers.testFlag(Qt::ControlModifier) ? 1 : 0));
            element.Set(_leaf, Spell(std::round((start + _drag->distance * step) * scale) / scale));
        };
        if (_drag->starts.size() == _place.GetForm().elements.size())
            _place.Change("Set " + Humanize(_leaf).toStdString(), move, _drag->gesture);
    }

    void Commit()
    {
        if (!isModified())
            return;
        setModified(false);
        const std::string typed = text().trimmed().toStdString();
        const auto write = [&]
        {
            double value = 0;
            if (const ParseProblem problem = ParseValue(typed, value))
                throw Error(fmt::format("{}: '{}' {}", Humanize(_leaf).toStdString(), typed, problem));
            // A double cannot hold every 64-bit integer.
            std::int64_t whole = 0;
            std::uint64_t natural = 0;
            const bool isExact = _kind == ValueKind::Integer && std::abs(value) > 1e15 && value >= _range.low &&
                                 value <= _range.high &&
                                 (_isSigned ? ParseValue(typed, whole) : ParseValue(typed, natural)) == nullptr;
            _place.Write(_leaf, isExact ? typed : Spell(value));
        };
        _place.GetSession().Try(write);
        Refresh();
    }

    Place _place;
    std::string _leaf;
    ValueKind _kind;
    bool _isSigned;
    bool _isAngle;
    protocol::FieldRange _range;
    std::optional<Drag> _drag;
};

class NumbersControl : public Control
{
public:
    NumbersControl(const Place& place, const std::vector<std::string>& leaves, const FieldSchema& field)
    {
        QHBoxLayout* row = MakeRow(this, 0, 3);
        for (std::size_t part = 0; part < leaves.size(); ++part)
        {
            NumberBox* box = _boxes.emplace_back(new NumberBox(place, leaves[part], field));
            if (leaves.size() > 1)
            {
                QLabel* label = MakeLabel(QString("XYZW"[part]));
                QPalette colors = label->palette();
                colors.setColor(QPalette::WindowText, theme::Axes.at(part));
                label->setPalette(colors);
                label->setIndent(part > 0 ? 2 : 0);
                box->DragBy(label);
                row->addWidget(label);
            }
            row->addWidget(box, 1);
        }
    }

    void Refresh() override { std::ranges::for_each(_boxes, &NumberBox::Refresh); }

    void TakeLabel(QWidget* label) override
    {
        if (_boxes.size() == 1)
            _boxes[0]->DragBy(label);
    }

private:
    std::vector<NumberBox*> _boxes;
};

} // namespace

Control* MakeNumberControl(const Place& place, const std::string& leaf, const FieldSchema& field)
{
    return new NumbersControl(place, {leaf}, field);
}

Control* MakeVectorControl(const Place& place, const std::string& name, const FieldSchema& field)
{
    std::vector<std::string> leaves;
    for (const Leaf& leaf : place.GetTypes().LeavesOf(field.value, name))
        leaves.push_back(leaf.name);
    return new NumbersControl(place, leaves, field);
}

} // namespace tenon::editor
