#pragma once

#include "Form.h"

namespace tenon::editor
{

/// Shows some of a form's values, and writes to them.
class Control : public QWidget
{
public:
    /// After the form's elements have changed.
    virtual void Refresh() = 0;
    /// Offers it its label, to drag numbers by.
    virtual void TakeLabel(QWidget* /*label*/) {}
};

/// For what differs between the selected objects.
inline constexpr const char* MixedText = "—";

// `name` is the value's as a file spells it, with those of the structs around it; an item's own is empty.

Control* MakeNumberControl(const Place& place, const std::string& leaf, const FieldSchema& field);
Control* MakeVectorControl(const Place& place, const std::string& name, const FieldSchema& field);
Control* MakeBoolControl(const Place& place, const std::string& leaf);
Control* MakeTextControl(const Place& place, const std::string& leaf);
Control* MakeEnumControl(const Place& place, const std::string& leaf, const ValueSchema& value);
Control* MakeColorControl(const Place& place, const std::string& name, const ValueSchema& value);
Control* MakeLayerMaskControl(const Place& place, const std::string& leaf);
Control* MakeReferenceControl(const Place& place, const std::string& leaf, const ValueSchema& value);
Control* MakeAssetControl(const Place& place, const std::string& leaf, const ValueSchema& value);
Control* MakeMethodControl(const Place& place, const std::string& eventName);

/// A labelled row for each, and a fold for each struct and list. `prefix` is the name of the struct that they are in.
Control* MakeFieldList(const Place& place, std::span<const FieldSchema> fields, const std::string& prefix = {},
                       int depth = 0);

/// A box that shows a choice, and opens something when it is clicked.
class ChoiceBox : public QAbstractButton
{
public:
    /// `mark` is the icon at its right end.
    explicit ChoiceBox(std::string_view mark);

    /// A `color` that is not valid is the usual one.
    void Show(const QString& label, const QIcon& picture = {}, const QColor& color = {});
    QSize sizeHint() const override { return {40, fontMetrics().height() + 7}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::string_view _mark;
    QString _label;
    QIcon _picture;
    QColor _color;
};

} // namespace tenon::editor
