#include "Project.h"

#include "InputReader.h"
#include "NumberRefusal.h"
#include "Numbers.h"
#include "Paths.h"
#include "SceneXml.h"
#include "Spelling.h"
#include "XmlFile.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// With no trailing separator. Empty if the path cannot be followed.
fs::path RealPath(const fs::path& path)
{
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, ignored), ignored);
    return real.has_filename() ? real : real.parent_path();
}

class ProjectReader
{
public:
    ProjectReader(const XmlFile& file, Project& project, Diagnostics& diagnostics)
        : _file(file), _project(project), _diagnostics(diagnostics)
    {
    }

    void Read()
    {
        const pugi::xml_node root = _file.GetRoot();
        if (root.name() != std::string_view("Project"))
            return Refuse(root,
                          fmt::format("the root element is <{}>{}; a project starts with <Project version=\"{}\">",
                                      root.name(), DidYouMean(root.name(), std::array{std::string("Project")}),
                                      ProjectFormatVersion));
        if (!_file.CheckVersion(ProjectFormatVersion, _diagnostics))
            return;

        WarnOfUnknown(root, {"version", "name", "startScene"}, {"Window", "Layer", "Physics", "Input"});
        if (const std::string_view name = Trim(root.attribute("name").value()); !name.empty())
            _project.name = name;
        ReadStartScene(root);
        for (const pugi::xml_node window : root.children("Window"))
            ReadWindow(window);
        for (const pugi::xml_node layer : root.children("Layer"))
            ReadLayer(layer);
        for (const pugi::xml_node physics : root.children("Physics"))
            ReadPhysics(physics);
        for (const pugi::xml_node input : root.children("Input"))
            ReadInputSettings(_file, input, _project.input, _diagnostics,
                              [this](const auto&... arguments) { WarnOfUnknown(arguments...); });
    }

private:
    void Refuse(pugi::xml_node node, std::string message)
    {
        _diagnostics.Error(_file.PlaceOf(node), std::move(message));
    }

    void WarnOfUnknown(pugi::xml_node element, const std::vector<std::string>& attributes,
                       const std::vector<std::string>& children)
    {
        const auto check = [&](pugi::xml_node place, const char* kind, const char* name, const auto& known)
        {
            if (std::ranges::find(known, name) == known.end())
                _diagnostics.Warn(_file.PlaceOf(place),
                                  fmt::format("<{}> has no {} '{}'{}; it is ignored", element.name(), kind, name,
                                              DidYouMean(name, known)));
        };
        for (const pugi::xml_attribute attribute : element.attributes())
            check(element, "attribute", attribute.name(), attributes);
        for (const pugi::xml_node child : element.children())
            if (child.type() == pugi::node_element)
                check(child, "element", child.name(), children);
            else if (IsText(child))
                _diagnostics.Warn(_file.PlaceOf(child),
                                  fmt::format("text in <{}> is ignored; settings are attributes", element.name()));
    }

    std::optional<int> ReadNumber(pugi::xml_node element, const char* name, int lowest, int highest)
    {
        const char* text = element.attribute(name).value();
        std::int64_t number = 0;
        const ParseProblem problem = ParseValue(text, number);
        if (problem == nullptr && number >= lowest && number <= highest)
            return static_cast<int>(number);
        const std::string wanted = fmt::format("a whole number from {} to {}", lowest, highest);
        Refuse(element, fmt::format("{}.{} {}", element.name(), name, DescribeBadNumber(text, problem, wanted)));
        return std::nullopt;
    }

    void ReadStartScene(pugi::xml_node root)
    {
        const std::string text = WithForwardSlashes(Trim(root.attribute("startScene").value()));
        if (text.empty())
            return;
        _project.startScene = fs::path(text).lexically_normal();
        if (_project.startScene.has_root_path() || text.find(":/") == 1 || *_project.startScene.begin() == "..")
            Refuse(root, fmt::format("the startScene \"{}\" is not a path inside the project; write it from the "
                                     "project's folder, as in scenes/main.xml",
                                     text));
    }

    void ReadWindow(pugi::xml_node window)
    {
        if (!window.previous_sibling("Window").empty())
            return Refuse(window, "this is a second <Window>; keep one");
        WarnOfUnknown(window, {"width", "height"}, {});
        for (const auto& [name, side] : {std::pair{"width", &_project.width}, {"height", &_project.height}})
            if (!window.attribute(name).empty())
                *side = ReadNumber(window, name, 1, MaxWindowSide).value_or(*side);
    }

    void ReadLayer(pugi::xml_node layer)
    {
        WarnOfUnknown(layer, {"index", "name"}, {});
        auto& names = _project.layerNames;
        const std::optional<int> index = ReadNumber(layer, "index", 0, static_cast<int>(names.size()) - 1);
        const std::string_view name = Trim(layer.attribute("name").value());
        if (!index)
            return;
        std::string& slot = names[static_cast<std::size_t>(*index)];
        if (name.empty())
            Refuse(layer, fmt::format("layer {} has no name; give it one, or remove the line", *index));
        else if (!slot.empty())
            Refuse(layer, fmt::format("layer {} is already named '{}'; use a free index", *index, slot));
        else if (const auto other = std::ranges::find(names, name); other != names.end())
            Refuse(layer, fmt::format("layer {} is already named '{}'; use another name", other - names.begin(), name));
        else
            slot = name;
    }

    void ReadPhysics(pugi::xml_node physics)
    {
        if (!physics.previous_sibling("Physics").empty())
            return Refuse(physics, "this is a second <Physics>; keep one");
        WarnOfUnknown(physics, {"gravityX", "gravityY", "gravityZ"}, {"Ignore"});
        Vec3& gravity = _project.gravity;
        for (const auto& [name, part] :
             {std::pair{"gravityX", &gravity.x}, {"gravityY", &gravity.y}, {"gravityZ", &gravity.z}})
        {
            const pugi::xml_attribute text = physics.attribute(name);
            const ParseProblem problem = text.empty() ? nullptr : ParseValue(text.value(), *part);
            if (problem != nullptr || std::abs(*part) > 1e6f)
                Refuse(physics, fmt::format("Physics.{} {}", name,
                                            DescribeBadNumber(text.value(), problem, "a number from -1e6 to 1e6")));
        }
        for (const pugi::xml_node pair : physics.children("Ignore"))
        {
            WarnOfUnknown(pair, {"layer", "with"}, {});
            const std::optional<int> layer = FindLayer(pair, "layer");
            if (const std::optional<int> other = FindLayer(pair, "with"); layer && other)
                _project.ignoredLayerPairs.emplace_back(*layer, *other);
        }
    }

    /// By name, or else by index.
    std::optional<int> FindLayer(pugi::xml_node element, const char* attribute)
    {
        const std::string_view text = Trim(element.attribute(attribute).value());
        std::vector<std::string> names(_project.layerNames.begin(), _project.layerNames.end());
        if (names[0].empty())
            names[0] = "Default";
        if (const auto named = std::ranges::find(names, text); named != names.end() && !text.empty())
            return static_cast<int>(named - names.begin());
        if (std::int64_t index = 0; ParseValue(text, index) == nullptr && index >= 0 && index < std::ssize(names))
            return static_cast<int>(index);
        std::erase(names, "");
        Refuse(element,
               fmt::format("{}.{}: there is no layer '{}'{}; write the name of a <Layer>, or an index from 0 to 31",
                           element.name(), attribute, text, DidYouMean(text, names)));
        return std::nullopt;
    }

    const XmlFile& _file;
    Project& _project;
    Diagnostics& _diagnostics;
};

} // namespace

std::optional<Project> Project::Load(const fs::path& root, Diagnostics& diagnostics)
{
    const fs::path path = root / ProjectFileName;
    if (std::error_code error; !fs::exists(path, error) && !error)
    {
        diagnostics.Error({}, fmt::format("'{}' is not a project, as it has no {}; `tenon new` makes one",
                                          root.string(), ProjectFileName));
        return std::nullopt;
    }
    const std::optional<XmlFile> file = XmlFile::Load(path, diagnostics);
    if (!file)
        return std::nullopt;

    Project project;
    project.root = root;
    project.name = FolderName(root);
    const std::size_t errorsBefore = diagnostics.GetErrorCount();
    ProjectReader(*file, project, diagnostics).Read();
    if (diagnostics.GetErrorCount() != errorsBefore)
        return std::nullopt;
    return project;
}

std::optional<fs::path> Project::FindRoot(const fs::path& fileOrFolder)
{
    for (fs::path folder = RealPath(fileOrFolder); !folder.empty(); folder = folder.parent_path())
    {
        if (IsFile(folder / ProjectFileName))
            return folder;
        if (!folder.has_relative_path())
            break;
    }
    return std::nullopt;
}

bool LooksLikeScene(const fs::path& file)
{
    if (HasExtension(file, ".prefab"))
        return true;
    if (!HasExtension(file, ".xml"))
        return false;
    if (file.parent_path().filename() == "scenes")
        return true;
    const std::string root = PeekRootName(file);
    return root == "Scene" || root == "Prefab";
}

std::string FolderName(const fs::path& folder)
{
    return RealPath(folder).filename().string();
}

} // namespace tenon
