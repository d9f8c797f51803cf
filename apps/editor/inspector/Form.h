#pragma once

#include "session/Session.h"

namespace tenon::editor
{

/// What a set of field controls shows and changes: one element of a type, or one from each of several objects.
class Form
{
public:
    Form(Session& session, const TypeCatalog& types, std::string type)
        : session(&session), types(&types), type(std::move(type))
    {
    }

    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;
    virtual ~Form() = default;

    /// `changed` has a version of each of `elements`.
    virtual void Apply(const std::string& label, std::vector<Element> changed, Gesture gesture) = 0;
    /// Values to offer for a text field. `list` is the innermost that it is in, if any.
    virtual std::vector<std::string> Suggest(std::string_view /*list*/, std::string_view /*field*/) const { return {}; }
    virtual bool CanSuggest(std::string_view /*list*/, std::string_view /*field*/) const { return false; }
    /// For a list whose items cannot start as their defaults.
    virtual void PrepareItem(const Element& /*owner*/, std::string_view /*list*/, Element& /*item*/) const {}
    /// Adds what can be done with overrides of these leaves.
    virtual void FillMenu(QMenu& /*menu*/, const std::vector<std::string>& /*leaves*/) {}

    Session* session;
    const TypeCatalog* types;
    std::string type;
    /// Each has every field.
    std::vector<Element> elements;
    std::set<std::string, std::less<>> overridden;
};

/// Where in a form's elements some fields are: at the top, or in an item of a list.
class Place
{
public:
    explicit Place(Form& form) : _form(&form) {}

    Form& GetForm() const { return *_form; }
    Session& GetSession() const { return *_form->session; }
    const TypeCatalog& GetTypes() const { return *_form->types; }
    /// The innermost; empty at the top.
    std::string_view GetList() const { return _path.empty() ? std::string_view() : _path.back().list; }
    Place Item(const std::string& list, std::size_t index, const ValueSchema& item) const;

    std::vector<std::string> ReadAll(const std::string& leaf) const;
    /// Nothing if the objects differ.
    std::optional<std::string> Read(const std::string& leaf) const;
    /// In the shortest of the objects' lists.
    std::size_t CountItems(const std::string& list) const;
    bool IsOverridden(const std::vector<std::string>& leaves) const;
    /// The leaves at the top that hold these.
    std::vector<std::string> TopLeavesOf(const std::vector<std::string>& leaves) const;
    const Element& GetDefaults() const;

    /// `change` is given this place in each object's element, with the object's number.
    void Change(const std::string& label, FunctionRef<void(Element&, std::size_t)> change,
                Gesture gesture = Gesture::None) const;
    void Write(const std::string& leaf, const std::string& value, Gesture gesture = Gesture::None) const;

private:
    struct Step
    {
        /// Empty for a list that is itself an item.
        std::string list;
        std::size_t index;
        const Spelling* spelling;
    };

    /// Null if a list is too short.
    const Element* Find(const Element& top) const;

    Form* _form;
    std::vector<Step> _path;
};

/// The element that holds a list's items.
Element& ListIn(Element& owner, const std::string& list);

} // namespace tenon::editor
