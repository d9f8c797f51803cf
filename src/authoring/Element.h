#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace tenon::editor
{

/// A piece of XML as a plain value, which can be copied, compared and kept while its document changes.
struct Element
{
    using Attribute = std::pair<std::string, std::string>;

    std::string name{};
    std::vector<Attribute> attributes{};
    std::vector<Element> children{};
    /// Comments and the like are kept too, each with its `text`.
    pugi::xml_node_type kind = pugi::node_element;
    std::string text{};

    static Element From(pugi::xml_node node);
    /// The root element. Throws an Error that names the line.
    static Element Parse(std::string xml, std::string fileName = {});

    pugi::xml_node AppendTo(pugi::xml_node parent) const;
    std::string ToXml() const;

    /// Null if it is absent.
    const std::string* Find(std::string_view attribute) const;
    std::string Get(std::string_view attribute, std::string_view otherwise = {}) const;
    void Set(std::string_view attribute, std::string value);
    void Remove(std::string_view attribute);

    const Element* FindChild(std::string_view childName) const;
    /// Makes it if need be.
    Element& GetChild(std::string_view childName);
    /// Takes each attribute and child of `layer`, in place of any of the same name.
    void Overlay(const Element& layer);
    /// The attributes and children that `before` lacks or has otherwise.
    Element ChangesFrom(const Element& before) const;
    bool IsEmpty() const { return attributes.empty() && children.empty(); }

    /// The children of that name; by default, a list's entries.
    std::vector<Element*> GetItems(std::string_view itemName = "Item");
    std::vector<const Element*> GetItems(std::string_view itemName = "Item") const;
    void RemoveItem(std::size_t index, std::string_view itemName = "Item");

    bool operator==(const Element&) const = default;
};

/// These read a value as the engine does, and give `otherwise` for what it would refuse.
float ToFloat(std::string_view text, float otherwise = 0);
bool ToBool(std::string_view text, bool otherwise = false);

} // namespace tenon::editor
