#include "Commands.h"

#include "ComponentEdits.h"
#include "Poses.h"
#include "Snippets.h"
#include "Templates.h"
#include "document/PrefabEdits.h"

#include <tenon/core/Error.h>

#include <QClipboard>
#include <QGuiApplication>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

std::vector<ObjectId> SelectedTops(Session& session)
{
    return session.GetScene().GetOutline().TopsOf(session.GetSelection());
}

void AddAndSelect(Session& session, const std::string& label, FunctionRef<std::vector<ObjectId>(SceneSource&)> add)
{
    std::vector<ObjectId> added;
    if (session.Edit(label, [&](SceneSource& scene) { added = add(scene); }) && !added.empty())
        session.Select(std::move(added));
}

Vec3 RoundedPivot(Session& session)
{
    const Vec3 pivot = session.GetHosts().GetCamera().pivot * 10;
    return Vec3{std::round(pivot.x), std::round(pivot.y), std::round(pivot.z)} / 10;
}

bool StandsAlone(const fs::path& file, const DropPlace& place)
{
    const FileKind kind = KindOf(file);
    return kind == FileKind::Model || kind == FileKind::Prefab ||
           (kind == FileKind::Sound && place.target == ObjectId::None);
}

std::string TextOfNewFile(const TypeCatalog& types, FileKind kind, const std::string& name)
{
    return kind == FileKind::Scene    ? NewSceneText(types)
           : kind == FileKind::Script ? NewScriptText(types, name)
                                      : NewMaterialText(types);
}

} // namespace

void CopySelection(Session& session)
{
    if (!SelectedTops(session).empty())
        session.Try(
            [&]
            {
                session.GetScene().Copy(SelectedTops(session), [](const std::string& xml)
                                        { QGuiApplication::clipboard()->setText(ToQt(xml)); });
            });
}

void Paste(Session& session)
{
    if (QGuiApplication::clipboard()->text().isEmpty())
        return;
    const std::vector<ObjectId> tops = SelectedTops(session);
    AddAndSelect(session, "Paste",
                 [&](SceneSource& scene)
                 {
                     Element snippet = ParseSnippet(QGuiApplication::clipboard()->text().toStdString());
                     if (tops.empty())
                         return AddSnippet(scene, std::move(snippet), ObjectId::None);
                     const Outline& outline = scene.GetOutline();
                     return AddSnippet(scene, std::move(snippet), outline.ParentOf(tops.back()),
                                       outline.NextSiblingOf(tops.back()));
                 });
}

void DuplicateSelection(Session& session)
{
    // After the edit, which a document answers from within.
    const auto select = [&session](const std::vector<ObjectId>& copies)
    { QMetaObject::invokeMethod(&session, [&session, copies] { session.Select(copies); }, Qt::QueuedConnection); };
    if (const std::vector<ObjectId> tops = SelectedTops(session); !tops.empty())
        session.Edit("Duplicate", [&](SceneSource& scene) { scene.Duplicate(tops, select); });
}

void DeleteSelection(Session& session)
{
    session.Edit("Delete", [&](SceneSource& scene) { scene.Remove(SelectedTops(session)); });
}

void ToggleSelectionActive(Session& session)
{
    const std::vector<ObjectId> tops = SelectedTops(session);
    const auto toggle = [&](SceneSource& scene)
    {
        const bool wasActive = scene.Summarize(scene.GetOutline().Require(tops.back())).isActive;
        for (const ObjectId object : tops)
            scene.SetAttribute(object, "active", wasActive ? "false" : "true");
    };
    if (!tops.empty())
        session.Edit("Toggle Active", toggle);
}

void GroupSelection(Session& session)
{
    const std::vector<ObjectId> tops = SelectedTops(session);
    const auto group = [&](SceneSource& scene)
    {
        const ObjectId parent = scene.GetOutline().ParentOf(tops[0]);
        Vec3 sum;
        for (const ObjectId object : tops)
            sum += WorldMatrixOf(scene, object).GetTranslation();
        const Vec3 middle =
            WorldMatrixOf(scene, parent).Inverse().TransformPoint(sum / static_cast<float>(tops.size()));
        std::vector<ObjectId> added =
            AddSnippet(scene, CreateSnippet(scene.GetTypes(), GetObjectTemplates()[0], middle), parent, tops[0]);
        scene.Move(tops, added[0], ObjectId::None);
        return added;
    };
    if (!tops.empty())
        AddAndSelect(session, "Create Parent", group);
}

void AlignSelectionWithView(Session& session)
{
    const protocol::CameraPose& pose = session.GetHosts().GetCamera();
    const Quat rotation = Quat::Euler(pose.pitch, pose.yaw, 0);
    const Matrix3x4 view =
        Matrix3x4::Compose(pose.pivot - rotation * Vec3::Forward * pose.distance, rotation, Vec3::One);
    const auto align = [&](SceneSource& scene)
    {
        for (const ObjectId object : SelectedTops(session))
        {
            Vec3 position;
            Quat turn;
            Vec3 scale;
            (WorldMatrixOf(scene, scene.GetOutline().ParentOf(object)).Inverse() * view)
                .Decompose(position, turn, scale);
            Element fields{"Transform"};
            WriteVector(fields, "pos", position);
            WriteVector(fields, "rot", turn.ToEuler());
            scene.SetFields({object, "Transform"}, std::move(fields));
        }
    };
    session.Edit("Align with View", align);
}

void SelectAll(Session& session)
{
    const Outline& outline = session.GetScene().GetOutline();
    std::vector<ObjectId> all;
    for (const std::uint32_t object : outline.TreeOf(NoObject))
        all.push_back(outline.IdOf(object));
    session.Select(std::move(all));
}

void FillCreateMenu(QMenu& menu, Session& session, ObjectId parent)
{
    std::map<std::string_view, QMenu*> groups{{"", &menu}};
    for (const ObjectTemplate& kind : GetObjectTemplates())
    {
        QMenu*& group = groups[kind.group];
        group = group != nullptr ? group : menu.addMenu(kind.group);
        const auto create = [&session, &kind, parent]
        {
            const Vec3 position = parent == ObjectId::None ? RoundedPivot(session) : Vec3();
            AddAndSelect(session, fmt::format("Create {}", kind.name), [&](SceneSource& scene)
                         { return AddSnippet(scene, CreateSnippet(scene.GetTypes(), kind, position), parent); });
        };
        AddAction(*group, kind.name, create);
    }
}

void FillPrefabMenu(QMenu& menu, Session& session, ObjectId object, const std::function<void(fs::path)>& open)
{
    const std::optional<ObjectState> state = session.GetScene().Describe(object);
    if (!state || state->prefab.empty())
        return;
    AddAction(menu, "Open Prefab", [open, file = state->prefab] { open(file); });
    for (const auto& [label, edit] : {std::pair{"Apply All to Prefab", &ApplyInstance},
                                      {"Revert All", &RevertInstance},
                                      {"Unpack Prefab", &UnpackInstance}})
        AddAction(menu, label, [&session, label, edit, instance = state->instance]
                  { session.EditFiles(label, [&](Workspace& workspace) { edit(workspace, instance); }); });
}

void DropFiles(Session& session, const Dragged& dragged, const DropPlace& place)
{
    std::vector<fs::path> files = dragged.files;
    const auto import = [&](Workspace& workspace)
    {
        for (const fs::path& source : dragged.outsideFiles)
            files.push_back(ImportAsset(workspace, source, KindOf(source) == FileKind::Script ? "scripts" : "assets"));
    };
    if (!session.EditFiles("Import", import) || files.empty())
        return;
    const auto drop = [&](SceneSource& scene)
    {
        std::vector<ObjectId> added;
        for (const fs::path& file : files)
        {
            if (StandsAlone(file, place) && file == session.GetWorkspace().GetFile())
                throw Error("a prefab cannot hold itself");
            if (StandsAlone(file, place))
                added.push_back(
                    AddSnippet(scene, CreateSnippet(scene.GetTypes(), file, place.position), place.parent, place.before)
                        .at(0));
            else if (place.target != ObjectId::None)
                AttachAsset(scene, place.target, session.GetRoot(), file);
            else if (dragged.outsideFiles.empty())
                throw Error(fmt::format("drop {} on an object", file.filename().string()));
        }
        return added;
    };
    AddAndSelect(session, "Add " + files[0].filename().string(), drop);
}

fs::path CreateFile(Session& session, QWidget* parent, FileKind kind, fs::path folder)
{
    const auto [title, extension, home] = kind == FileKind::Scene ? std::tuple("New Scene", ".xml", "scenes")
                                          : kind == FileKind::Script
                                              ? std::tuple("New Script", ".h", "scripts")
                                              : std::tuple("New Material", ".material", "assets");
    // Only scripts/ is compiled, and scenes are found by name in scenes/.
    if (folder.empty() || (kind != FileKind::Material && *folder.begin() != home))
        folder = home;
    const std::string name = AskForName(parent, title, QString(title).remove(' ')).toStdString();
    const fs::path file = folder / (name + extension);
    const auto write = [&](Workspace& workspace)
    {
        if (exists(session.GetRoot() / file))
            throw Error(fmt::format("there is already a {}", file.string()));
        workspace.WriteFile(file, TextOfNewFile(session.GetTypes(), kind, name));
    };
    return !name.empty() && session.EditFiles(title, write) ? file : fs::path();
}

} // namespace tenon::editor
