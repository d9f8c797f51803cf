#include "Upgrade.h"

#include "Ids.h"
#include "OldObject.h"
#include "SceneXml.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

namespace tenon
{
namespace
{

using namespace upgrade;

class Upgrader
{
public:
    Upgrader(XmlFile& file, Diagnostics& diagnostics)
    {
        for (const pugi::xml_node element : file.GetRoot().children("GameObject"))
        {
            if (element.type() != pugi::node_element)
                continue;
            const std::string_view name = element.attribute("name").value();
            const bool isFirst = _firstByName.try_emplace(name, element).second;
            _objects.push_back({element, isFirst ? name : "", &file, &diagnostics});
            _hasModels |= !element.child("MeshRenderer").attribute("model").empty();
            _ids.insert(StoredIdOf(element));
        }
    }

    void Run()
    {
        for (std::size_t position = 0; position < _objects.size(); ++position)
            AddId(_objects[position].element, position);
        for (const OldObject& object : _objects)
        {
            UpgradeParent(object);
            WarnOfUnusedLight(object);
            UpgradeComponents(object);
            UpgradeRenderer(object);
            const auto seed = static_cast<std::uint64_t>(StoredIdOf(object.element));
            std::uint64_t ordinal = 0;
            IdentifyRepeatedScripts(object.element, [&] { return DeriveId(seed, ordinal++); });
        }
    }

private:
    void AddId(pugi::xml_node element, std::size_t position)
    {
        if (!element.attribute("id").empty())
            return;
        ObjectId id = DeriveId(HashText(element.attribute("name").value()), position);
        while (!_ids.insert(id).second)
            id = DeriveId(static_cast<std::uint64_t>(id), position);
        element.prepend_attribute("id").set_value(ToString(id).c_str());
    }

    /// Empty if no object has that name.
    const char* IdOfName(std::string_view name) const
    {
        const auto found = name.empty() ? _firstByName.end() : _firstByName.find(name);
        return found != _firstByName.end() ? found->second.attribute("id").value() : "";
    }

    void UpgradeParent(const OldObject& object) const
    {
        pugi::xml_node element = object.element;
        pugi::xml_attribute parent = element.attribute("parent");
        const std::string name = parent.value();
        if (name.empty())
            return;

        const std::string_view model = element.attribute("boneRootParent").value();
        if (model.empty())
        {
            element.remove_attribute("boneRootParent");
            if (const char* id = IdOfName(name); *id != '\0')
                return static_cast<void>(parent.set_value(id));
            if (const std::optional<ObjectId> id = ParseId(Trim(name)); id && _ids.contains(*id))
                return;
            if (!_hasModels)
                object.Warn(element, fmt::format("no object is named '{}', so it stays a root", name));
        }

        AddFields(element, {{"bone", name.c_str()}});
        if (const char* id = IdOfName(model); *id != '\0')
        {
            parent.set_value(id);
            element.remove_attribute("boneRootParent");
            return;
        }
        element.remove_attribute(parent);
        if (!model.empty())
            object.Warn(element, fmt::format("no object is named '{}', so it stays a root", model));
    }

    /// The likeliest cause is a new file whose author left out the version, and who would see only darkness.
    void WarnOfUnusedLight(const OldObject& object) const
    {
        if (const pugi::xml_node light = object.element.child("Light");
            !light.empty() && !_firstByName.contains("MainLight"))
            object.Warn(light, "this Light is disabled, because in a file with no version only 'MainLight' shines; if "
                               "the file is new, add version=\"1\" to its root element");
    }

    std::vector<OldObject> _objects;
    std::unordered_map<std::string_view, pugi::xml_node> _firstByName;
    std::unordered_set<ObjectId> _ids;
    bool _hasModels = false;
};

} // namespace

void UpgradeUnversioned(XmlFile& file, Diagnostics& diagnostics)
{
    Upgrader(file, diagnostics).Run();
    file.GetRoot().prepend_attribute("version").set_value("1");
}

} // namespace tenon
