#pragma once

#include "Property.h"

#include <map>
#include <set>
#include <span>

namespace tenon::test
{

/// A scene as plain data that dice edit, so that a test knows what a merge should give without asking Tenon.
class SceneModel
{
public:
    /// What an editor may touch. Two that keep to their own make disjoint edits.
    enum class Hand : std::uint8_t
    {
        /// Its objects are everyone's.
        Founder,
        Left,
        Right
    };

    void Edit(std::span<const Dice> edits, Hand hand, bool keepsToItsOwn);

    /// Without ids, every name is unique and references go by name.
    std::string ToXml(bool withIds = true) const;

    /// Every value and link in a scene's text, in no order, with objects known by their ids.
    static std::multiset<std::string> ListFacts(const std::string& xml);

private:
    using Fields = std::map<std::string, std::string>;

    struct Object
    {
        int id = 0;
        Hand owner = Hand::Founder;
        std::string name{};
        int parent = 0;
        std::string comment{};
        std::map<std::string, Fields> components{};
        std::map<std::string, int> links{};
        std::vector<std::string> items{};
    };

    void Edit(const Dice& dice);
    void EditValues(Object& object, const Dice& dice);
    bool Owns(const Object& object) const { return !_keepsToItsOwn || object.owner == _hand; }
    Object* Choose(std::size_t die);
    bool IsWithin(int object, int ancestor) const;
    void Remove(int id);
    /// One that no edit has used before.
    std::string MakeValue();
    std::string Spell(int id, bool withIds) const;
    std::string WriteComponents(const Object& object, bool withIds) const;

    std::vector<Object> _objects;
    Hand _hand = Hand::Founder;
    bool _keepsToItsOwn = false;
    int _serial = 0;
};

} // namespace tenon::test
