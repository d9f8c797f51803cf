#include "SceneView.h"

#include "Encoding.h"
#include "Grid.h"
#include "Guides.h"
#include "Outline.h"
#include "Picking.h"
#include "ScreenState.h"
#include "Shapes.h"
#include "TypeRegistry.h"
#include "frame/DebugLines.h"

#include <tenon/graphics/Camera.h>
#include <tenon/input/Input.h>
#include <tenon/scene/Registration.h>

namespace tenon::host
{
namespace
{

using detail::Node;
using detail::WorldState;

constexpr std::size_t MaxAnchors = 1000;
constexpr std::size_t MaxMarkers = 200;

/// Makes a world the current one while it lives.
class Visit
{
public:
    explicit Visit(World& world) : _before(&World::GetCurrent()) { world.MakeCurrent(); }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() { _before->MakeCurrent(); }

private:
    World* _before;
};

protocol::Anchor AnchorOf(const GameObject& object)
{
    const Transform& transform = *object.GetTransform();
    Matrix3x4 space = transform.GetParent() != nullptr ? transform.GetParent()->GetWorldMatrix() : Matrix3x4{};
    if (const Node node = Node::Of(&object); node.Is(detail::HasParent) && node.Is(detail::OnBone))
        space = space * detail::Sockets::Of(node).matrix;
    return {object.GetId(), space, transform.GetLocalPosition(), transform.GetLocalRotation(),
            transform.GetLocalScale()};
}

std::vector<protocol::Marker> FindMarkers(const WorldState& world, const Vec3& eye)
{
    std::vector<std::pair<float, const Component*>> marked;
    const auto add = [&](const Component& component)
    {
        if (const float distance = Vec3::Distance(component.GetTransform()->GetPosition(), eye);
            std::isfinite(distance))
            marked.emplace_back(distance, &component);
    };
    ForEachMarked(world, add);
    const auto end = marked.begin() + static_cast<std::ptrdiff_t>(std::min(marked.size(), MaxMarkers));
    std::ranges::partial_sort(marked.begin(), end, marked.end(), {}, &std::pair<float, const Component*>::first);
    std::vector<protocol::Marker> markers;
    for (const auto& [distance, component] : std::span(marked.begin(), end))
        markers.push_back(
            {component->GetGameObject()->GetId(), component->GetTypeName(), component->GetTransform()->GetPosition()});
    return markers;
}

} // namespace

SceneView::SceneView()
{
    GameObject* object = GameObject::Create("Scene camera");
    object->AddComponent<Camera>();
    _camera = object->AddComponent<EditorCamera>();
    _camera->Place({});
    // No scene can name it, and no list shows it.
    detail::TypeRegistry::GetInstance().ForgetScripts();
}

void SceneView::Configure(const protocol::ConfigureView& settings)
{
    _settings = settings;
    _settings.pixelRatio = detail::Within(settings.pixelRatio, 0.5f, 8);
    _camera->SetPixelRatio(_settings.pixelRatio);
    auto& screen = WorldState::Of(_world).GetSystem<detail::ScreenState>();
    screen.width = settings.width;
    screen.height = settings.height;
    // A hidden view hears of no release, and would fly on for ever.
    if (!settings.isShown && _camera->IsFlying())
        Steer(std::array<InputEvent, 1>{MouseButtonEvent{MouseButton::Right, false}});
}

void SceneView::Tick(double seconds)
{
    const Visit visit(_world);
    // A frame counts for a third of a second at most.
    for (double left = std::min(seconds, 2.0); left >= 0; left -= 0.25)
        _world.Tick(std::min(left, 0.25));
}

void SceneView::Steer(std::span<const InputEvent> events)
{
    const Visit visit(_world);
    const Clock::time_point now = Clock::now();
    Tick(IsMoving() ? std::chrono::duration<double>(now - _lastTime).count() : 0);
    _lastTime = now;
    // Each has a frame of its own, so that a move counts with the buttons that were held when it was made.
    for (const InputEvent& event : events)
    {
        Input::Inject(event);
        Tick(0);
    }
}

void SceneView::Place(const protocol::CameraPose& pose)
{
    _camera->Place(pose);
}

void SceneView::Show(std::span<GameObject* const> objects)
{
    Bounds bounds;
    for (const GameObject* object : objects)
        bounds.Encapsulate(MeasureTree(*object));
    _camera->Show(bounds);
    _lastTime = Clock::now();
}

bool SceneView::Advance()
{
    if (IsMoving())
        Steer({});
    return std::exchange(_lastPose, _camera->GetPose()) != _camera->GetPose();
}

detail::ViewRequest SceneView::GetEye() const
{
    return detail::DescribeView(*_camera->GetComponent<Camera>(), {0, 0, _settings.width, _settings.height});
}

const FramePacket& SceneView::Build(FrameBuilder& builder, const Stage& stage, const protocol::Frame& frame,
                                    Quality quality)
{
    auto& guides = WorldState::Of(_world).GetSystem<detail::DebugLines>();
    guides = {};
    {
        const Visit visit(_world);
        for (const GameObject* object : stage.GetSelection(MaxAnchors))
            DrawGuides(*object);
    }
    const auto addLines = [&](const detail::ViewContext& view)
    {
        if (_settings.showsGrid)
            DrawGrid(view, _camera->GetPose(), static_cast<float>(_settings.height) / _settings.pixelRatio);
        guides.Draw(view);
    };
    detail::ViewRequest eye = GetEye();
    eye.view.viewport = {0, 0, frame.width, frame.height};
    auto& screen = stage.GetState().GetSystem<detail::ScreenState>();
    const Quality games = std::exchange(screen.quality, quality);
    const FramePacket& packet = builder.BuildFrom(eye, stage.GetWorld(), addLines);
    screen.quality = games;
    return packet;
}

void SceneView::Describe(const Stage& stage, protocol::Frame& frame)
{
    protocol::Frame marks;
    for (const GameObject* object : stage.GetSelection(MaxAnchors))
        marks.anchors.push_back(AnchorOf(*object));
    marks.markers = FindMarkers(stage.GetState(), _camera->GetTransform()->GetPosition());
    std::string bytes;
    Encode(marks, bytes);
    _hasMovedMarks = std::exchange(_lastMarks, bytes) != bytes;

    frame.pose = _camera->GetPose();
    frame.cameraToWorld = _camera->GetTransform()->GetWorldMatrix();
    frame.projection = GetEye().view.projection;
    frame.anchors = std::move(marks.anchors);
    frame.markers = std::move(marks.markers);
}

void SceneView::OutlineSelection(const Stage& stage, Image& image) const
{
    const float scale = static_cast<float>(image.height) / static_cast<float>(_settings.height);
    DrawOutline(stage.GetSelection(), GetEye(), 2 * _settings.pixelRatio * scale, image);
}

protocol::Picked SceneView::Pick(const protocol::Pick& request, const WorldState& world)
{
    const Vec2 size{static_cast<float>(_settings.width), static_cast<float>(_settings.height)};
    const Vec2 middle = request.position + request.size / 2;
    const Ray ray = _camera->GetComponent<Camera>()->ScreenPointToRay({middle.x, size.y - middle.y});
    const detail::ViewRequest eye = GetEye();
    const std::vector<Hit> hits = PickAlong(ray, eye, world);

    protocol::Picked picked{request.request, {}, {}};
    const protocol::CameraPose& pose = _camera->GetPose();
    const float toPivot = Vec3::Dot(pose.pivot - ray.origin, _camera->GetTransform()->GetLook());
    const float toGround = -ray.origin.y / ray.direction.y;
    // Near the horizon the grid is too far off to be of use.
    if (!hits.empty())
        picked.point = ray.GetPoint(hits.front().distance);
    else if (toGround > 0 && std::abs(toGround - toPivot) < std::max(pose.distance * 20, 100.0f))
        picked.point = ray.GetPoint(toGround) * Vec3{1, 0, 1};
    else
        picked.point = ray.GetPoint(toPivot);

    if (request.size == Vec2::Zero)
    {
        for (const Hit& hit : hits)
            picked.objects.push_back(hit.object);
        return picked;
    }
    Bounds area;
    for (const Vec2& corner : {request.position, request.position + request.size})
        area.Encapsulate(Vec3{2 * corner.x / size.x - 1, 1 - 2 * corner.y / size.y, 0});
    picked.objects = PickWithin(area, eye, world);
    return picked;
}

} // namespace tenon::host
