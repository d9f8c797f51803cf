#pragma once

#include "ComponentSection.h"

#include <QPushButton>

namespace tenon::editor
{

class AttributeForm;

/// The selected objects' own settings, and the components that they all have. It points into the session's types.
class ObjectInspector : public QWidget
{
public:
    /// `open` is given a prefab's file.
    ObjectInspector(Session& session, std::function<void(std::filesystem::path)> open);
    ~ObjectInspector() override;

    /// There is at least one.
    void Show(std::span<const ObjectState> objects);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* MakeHeader();
    void ShowLayerMenu();
    void PickComponent();

    Session* _session;
    std::function<void(std::filesystem::path)> _open;
    std::unique_ptr<AttributeForm> _form;
    std::vector<Control*> _controls;
    ChoiceBox* _layer = new ChoiceBox("down");
    ChoiceBox* _prefab = new ChoiceBox("down");
    Control* _bone = nullptr;
    QVBoxLayout* _sectionColumn = MakeColumn(nullptr, 0, 1);
    /// Those that are not in use are hidden, so that selecting another object makes few widgets.
    std::map<std::pair<std::string, int>, ComponentSection*> _sections;
    std::vector<ComponentSection*> _shown;
    QPushButton* _add = new QPushButton("Add Component");
};

} // namespace tenon::editor
