#pragma once

#include "Form.h"

namespace tenon::editor
{

/// One kind of component on each of the selected objects.
class ComponentForm : public Form
{
public:
    ComponentForm(Session& session, std::string type, int ordinal)
        : Form(session, session.GetTypes(), std::move(type)), ordinal(ordinal)
    {
    }

    /// Each object has the component.
    void Show(std::span<const ObjectState> objects);

    void Apply(const std::string& label, std::vector<Element> changed, Gesture gesture) override;
    std::vector<std::string> Suggest(std::string_view list, std::string_view field) const override;
    bool CanSuggest(std::string_view list, std::string_view field) const override;
    void PrepareItem(const Element& owner, std::string_view list, Element& item) const override;
    void FillMenu(QMenu& menu, const std::vector<std::string>& leaves) override;

    int ordinal;
    std::vector<ComponentKey> keys;
    /// On a prefab's object, by the scene.
    bool isAdded = false;

private:
    /// Of the first object, for an Animator.
    std::string _model;
    std::vector<std::string> _scripts;
};

} // namespace tenon::editor
