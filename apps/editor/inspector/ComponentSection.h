#pragma once

#include "ComponentForm.h"
#include "Controls.h"

namespace tenon::editor
{

/// A component's title bar and fields. It points into the session's types, and must go when they are replaced.
class ComponentSection : public QWidget
{
public:
    ComponentSection(Session& session, const std::string& type, int ordinal);
    ~ComponentSection() override;

    /// Each object has the component.
    void Show(std::span<const ObjectState> objects);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ShowMenu(const QPoint& place);
    void ShowKeptData();

    ComponentForm _form;
    QString _name;
    QWidget* _bar = new QWidget();
    QLabel* _arrow = MakeLabel("");
    QLabel* _title = MakeBoldLabel("");
    Control* _switch = nullptr;
    QWidget* _body = new QWidget();
    Control* _fields = nullptr;
    /// What the file has, and the type does not know.
    QLabel* _kept = MakeDimLabel();
};

} // namespace tenon::editor
