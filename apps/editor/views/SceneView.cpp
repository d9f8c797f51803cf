#include "SceneView.h"

#include "Compass.h"
#include "Poses.h"
#include "common/Icons.h"
#include "common/Theme.h"
#include "session/Commands.h"
#include "session/Preferences.h"

#include <QDropEvent>
#include <QPainter>

namespace tenon::editor
{
namespace
{

constexpr double MarkerRadius = 13;

bool IsClick(const QRectF& area)
{
    return area.width() + area.height() < 6;
}

/// A prefab instance comes before its part, which only a click can reach.
std::vector<ObjectId> ListCandidates(SceneSource& scene, const std::vector<ObjectId>& objects, bool isClick)
{
    std::vector<ObjectId> found;
    std::unordered_set<ObjectId> isFound;
    for (const ObjectId object : objects)
    {
        const ObjectId instance = scene.Describe(object).value_or(ObjectState()).instance;
        for (const ObjectId candidate : {instance, isClick || instance == ObjectId::None ? object : instance})
            if (scene.GetOutline().IndexOf(candidate) != NoObject && isFound.insert(candidate).second)
                found.push_back(candidate);
    }
    return found;
}

/// The new selection. A click on what is selected goes on to the next candidate.
std::vector<ObjectId> Combine(std::vector<ObjectId> selection, std::vector<ObjectId> found, bool isClick, bool extends)
{
    if (isClick && !found.empty())
    {
        const auto present = selection.size() == 1 && !extends ? std::ranges::find(found, selection[0]) : found.end();
        found = {present != found.end() && present + 1 != found.end() ? present[1] : found[0]};
    }
    if (!extends)
        return found;
    const std::unordered_set<ObjectId> wasSelected(selection.begin(), selection.end());
    for (const ObjectId object : found)
    {
        if (!wasSelected.contains(object))
            selection.push_back(object);
        else if (isClick)
            std::erase(selection, object);
    }
    return selection;
}

} // namespace

SceneView::SceneView(Session& session) : PictureView(session, protocol::View::Scene)
{
    setObjectName("SceneView");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    session.selectionChanged.Connect(this, [this] { update(); });
    session.GetHosts().received.Connect(this,
                                        [this](const protocol::FromHost& message)
                                        {
                                            const auto* picked = std::get_if<protocol::Picked>(&message);
                                            if (const auto waiting =
                                                    _picks.extract(picked != nullptr ? picked->request : 0))
                                                waiting.mapped()(*picked);
                                        });
}

void SceneView::SetTool(Tool tool)
{
    _tool = tool;
    update();
}

void SceneView::SetLocal(bool isLocal)
{
    _isLocal = isLocal;
    update();
}

std::optional<Gizmo> SceneView::FindGizmo() const
{
    if (!GetFrame() || GetFrame()->anchors.empty() || !session->IsSelected(GetFrame()->anchors.back().object))
        return std::nullopt;
    return Gizmo(_tool, _isLocal, GetFrame()->anchors.back(), Projector(*GetFrame(), size()));
}

void SceneView::paintEvent(QPaintEvent* event)
{
    PictureView::paintEvent(event);
    if (!GetFrame())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Projector projector(*GetFrame(), size());
    PaintMarkers(painter, projector);
    if (const std::optional<Gizmo> gizmo = FindGizmo())
        gizmo->Paint(painter, _drag ? _drag->GetHandle() : _hovered);
    Compass(projector, width()).Paint(painter);

    if (const QRectF area = QRectF(_press.value_or(lastMouse), lastMouse).normalized(); !IsClick(area))
    {
        painter.setPen(theme::Accent);
        painter.setBrush(QColor(76, 154, 255, 45));
        painter.drawRect(area);
    }
    if (!_drag)
        return;
    const QRectF label(lastMouse + QPointF(16, 14),
                       QSizeF(fontMetrics().horizontalAdvance(_drag->Describe()) + 14, 21));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 26, 200));
    painter.drawRoundedRect(label, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter, _drag->Describe());
}

void SceneView::PaintMarkers(QPainter& painter, const Projector& projector) const
{
    for (const protocol::Marker& marker : GetFrame()->markers)
    {
        const std::optional<QPointF> place = projector.ToScreen(marker.position);
        if (!place || !QRectF(rect()).contains(*place))
            continue;
        painter.setPen(session->IsSelected(marker.object) ? QPen(QColor(255, 140, 30), 2) : QPen(Qt::NoPen));
        painter.setBrush(QColor(20, 22, 26, 170));
        painter.drawEllipse(*place, MarkerRadius, MarkerRadius);
        IconOfType(marker.type).paint(&painter, QRect(place->toPoint() - QPoint(9, 9), QSize(18, 18)));
    }
}

bool SceneView::event(QEvent* event)
{
    // While flying, W and E are not the tools.
    if (event->type() == QEvent::ShortcutOverride && (IsHeld(MouseButton::Right) || _drag))
    {
        event->accept();
        return true;
    }
    return PictureView::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    lastMouse = event->position();
    if (!GetFrame() || _drag)
        return;
    const bool isAlt = event->modifiers().testFlag(Qt::AltModifier);
    if (event->button() != Qt::LeftButton || isAlt)
    {
        SendKey(KeyCode::LeftAlt, isAlt);
        return SendButton(*event, true);
    }
    const std::optional<Gizmo> gizmo = FindGizmo();
    if (const std::optional<Handle> handle = gizmo ? gizmo->HandleAt(lastMouse) : std::nullopt)
        BeginDrag(*gizmo, *handle, lastMouse);
    else if (const auto pose = Compass(Projector(*GetFrame(), size()), width()).Click(lastMouse, GetFrame()->pose))
        session->GetHosts().PlaceCamera(*pose);
    else
        _press = lastMouse;
}

void SceneView::BeginDrag(const Gizmo& gizmo, const Handle& handle, const QPointF& point)
{
    const std::vector<ObjectId> tops = session->GetScene().GetOutline().TopsOf(session->GetSelection());
    std::vector<protocol::Anchor> objects = GetFrame()->anchors;
    if (objects.size() < session->GetSelection().size() && objects.size() >= 1000)
        return session->refused("a gizmo moves at most 1,000 objects; give them a parent, and move that");
    std::erase_if(objects,
                  [&](const protocol::Anchor& anchor) { return std::ranges::count(tops, anchor.object) == 0; });
    // The frame may be older than the last edit.
    for (protocol::Anchor& anchor : objects)
        if (const std::optional<ObjectState> state = session->GetScene().Describe(anchor.object);
            state && !session->IsPlaying())
        {
            const Element& transform = state->components[0].element;
            anchor.position = ReadVector(transform, "pos");
            anchor.rotation = Quat::Euler(ReadVector(transform, "rot"));
            anchor.scale = ReadVector(transform, "scale", Vec3::One);
        }
    const auto holder = std::ranges::find(objects, GetFrame()->anchors.back().object, &protocol::Anchor::object);
    const Gizmo current = holder != objects.end() ? Gizmo(_tool, _isLocal, *holder, gizmo.GetProjector()) : gizmo;
    _drag.emplace(current, handle, _isLocal, std::move(objects), point);
    _gesture = NewGesture();
    const Preferences preferences = Preferences::Load();
    _step = static_cast<float>(_tool == Tool::Move     ? preferences.moveStep
                               : _tool == Tool::Rotate ? preferences.turnStep
                                                       : preferences.scaleStep);
}

void SceneView::ContinueDrag(const QMouseEvent& event)
{
    _drag->MoveTo(event.position(), _snaps != event.modifiers().testFlag(Qt::ControlModifier) ? _step : 0);
    const char* label = _tool == Tool::Move ? "Move" : _tool == Tool::Rotate ? "Rotate" : "Scale";
    if (!session->Edit(label, [this](SceneSource& scene) { _drag->Apply(scene); }, _gesture))
        _drag.reset();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    if (HoldsAnyButton())
        return Send({MoveTo(event->position())});
    lastMouse = event->position();
    if (_drag)
        ContinueDrag(*event);
    const std::optional<Gizmo> gizmo = _press ? std::nullopt : FindGizmo();
    if (std::exchange(_hovered, gizmo ? gizmo->HandleAt(lastMouse) : std::nullopt) != _hovered || _drag || _press)
        update();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    SendButton(*event, false);
    if (!HoldsAnyButton())
        ReleaseAll();
    if (event->button() != Qt::LeftButton)
        return;
    _drag.reset();
    if (const std::optional<QPointF> start = std::exchange(_press, std::nullopt))
        SelectIn(QRectF(*start, event->position()).normalized(),
                 event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    update();
}

void SceneView::Pick(const QRectF& area, PickReceiver receive)
{
    _picks[++_pickCount] = std::move(receive);
    const Vec2 corner = ToPixels(area.topLeft());
    session->GetHosts().Send(
        protocol::Pick{_pickCount, corner, IsClick(area) ? Vec2() : ToPixels(area.bottomRight()) - corner});
}

void SceneView::SelectIn(const QRectF& area, bool extends)
{
    std::vector<ObjectId> marked;
    const Projector projector(*GetFrame(), size());
    const double reach = IsClick(area) ? MarkerRadius : 0;
    for (const protocol::Marker& marker : GetFrame()->markers)
        if (const std::optional<QPointF> place = projector.ToScreen(marker.position);
            place && area.adjusted(-reach, -reach, reach, reach).contains(*place))
            marked.push_back(marker.object);

    const auto select = [this, marked, extends, isClick = IsClick(area)](const protocol::Picked& picked)
    {
        std::vector<ObjectId> objects = marked;
        objects.insert(objects.end(), picked.objects.begin(), picked.objects.end());
        session->Select(
            Combine(session->GetSelection(), ListCandidates(session->GetScene(), objects, isClick), isClick, extends));
    };
    Pick(area, select);
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && _drag)
    {
        _drag.reset();
        session->Cancel(_gesture);
    }
    else if (IsHeld(MouseButton::Right))
        SendKey(KeyCodeOf(*event), true);
    else
        event->ignore();
}

void SceneView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        SendKey(KeyCodeOf(*event), false);
}

void SceneView::dragEnterEvent(QDragEnterEvent* event)
{
    const Dragged dragged = Dragged::From(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!dragged.files.empty() || !dragged.outsideFiles.empty());
}

void SceneView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    const float step = _snaps ? static_cast<float>(Preferences::Load().moveStep) : 0.01f;
    Pick(QRectF(event->position(), QSizeF(0, 0)),
         [this, step, dragged = Dragged::From(*event->mimeData())](const protocol::Picked& picked)
         {
             const Vec3 point{std::round(picked.point.x / step) * step, std::round(picked.point.y * 100) / 100,
                              std::round(picked.point.z / step) * step};
             DropFiles(*session, dragged,
                       {.target = picked.objects.empty() ? ObjectId::None : picked.objects[0], .position = point});
         });
}

} // namespace tenon::editor
