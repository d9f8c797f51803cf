#include "CameraViews.h"

#include "AssetAccess.h"
#include "Builtins.h"
#include "ScreenState.h"

namespace tenon::detail
{
namespace
{

/// Of the screen or of a target, in pixels.
struct OutputSize
{
    int width;
    int height;
};

OutputSize OutputSizeOf(const Camera& camera)
{
    if (const Texture* target = UseAsset(camera.GetTargetTexture(), camera))
        return {target->GetWidth(), target->GetHeight()};
    const ScreenState& screen = ScreenState::Of(WorldState::Of(camera));
    return {screen.width, screen.height};
}

/// Edges are rounded, and not sizes, so that neighbours meet exactly.
PixelRect ViewportOf(const Camera& camera, OutputSize output)
{
    const auto pixelAt = [](float share, int length)
    { return static_cast<int>(std::lround(Within(share, 0, 1) * static_cast<float>(length))); };
    const Vec2 low = camera.GetViewportPosition();
    const Vec2 high = low + camera.GetViewportSize();
    const int left = pixelAt(low.x, output.width);
    const int top = pixelAt(high.y, output.height);
    return {left, output.height - top, pixelAt(high.x, output.width) - left, top - pixelAt(low.y, output.height)};
}

bool Hides(const View& later, const View& earlier)
{
    const PixelRect& a = later.viewport;
    const PixelRect& b = earlier.viewport;
    return later.target == earlier.target && later.clearMode != ClearMode::DepthOnly && a.x <= b.x && a.y <= b.y &&
           a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
}

/// All but where it stands.
ViewRequest DescribeLens(const Camera& camera, const PixelRect& viewport)
{
    ViewRequest request{{}, DepthRangeOf(camera), camera.GetLayerMask()};
    View& view = request.view;
    view.viewport = viewport;
    view.projection =
        camera.GetProjectionMatrix(static_cast<float>(viewport.width) / static_cast<float>(viewport.height));
    view.clearMode = camera.GetClearMode();
    view.background = camera.GetBackgroundColor();
    view.exposure = Within(camera.GetExposure(), 0);
    view.toneMapping = camera.GetToneMapping();
    view.bloomIntensity = Within(camera.GetBloomIntensity(), 0);
    view.bloomThreshold = Within(camera.GetBloomThreshold(), 0);
    view.multisample = camera.IsMultisampled();
    return request;
}

} // namespace

ScreenArea ScreenAreaOf(const Camera& camera)
{
    const OutputSize output = OutputSizeOf(camera);
    const PixelRect area = ViewportOf(camera, output);
    return {{static_cast<float>(area.x), static_cast<float>(output.height - area.y - area.height)},
            {static_cast<float>(std::max(area.width, 1)), static_cast<float>(std::max(area.height, 1))}};
}

DepthRange DepthRangeOf(const Camera& camera)
{
    constexpr float Least = 0.0001f;
    constexpr float Most = 1e9f;
    const bool isFlat = camera.GetProjection() == Projection::Orthographic;
    const float nearClip = Within(camera.GetNearClip(), isFlat ? -Most : Least, Most);
    return {nearClip, Within(camera.GetFarClip(), nearClip + std::max(Least, std::abs(nearClip) * Least), 2 * Most)};
}

ViewRequest DescribeView(const Camera& camera, const PixelRect& viewport)
{
    ViewRequest request = DescribeLens(camera, viewport);
    request.view.view = camera.GetViewMatrix();
    request.view.eyePosition = camera.GetTransform()->GetPosition();
    return request;
}

std::span<const ViewRequest> CameraViews::Collect(const WorldState& world, const ViewRequest* eye)
{
    _cameras.clear();
    ForEachLive<Camera>(world, [this](const Camera& camera) { _cameras.push_back(&camera); });
    const Camera* main = Camera::GetMain();
    const auto turnOf = [main](const Camera* camera)
    {
        return std::tuple(camera->GetTargetTexture().IsEmpty(), camera->GetOrder(), camera == main, OrdinalOf(*camera));
    };
    std::ranges::sort(_cameras, {}, turnOf);

    _requests.clear();
    for (const Camera* camera : _cameras)
        if (eye == nullptr || !camera->GetTargetTexture().IsEmpty())
            Add(*camera);
    if (eye != nullptr)
        _requests.push_back(*eye);
    else if (main == nullptr)
        AddStandIn(world);
    return _requests;
}

void CameraViews::Add(const Camera& camera)
{
    const Texture* target = UseAsset(camera.GetTargetTexture(), camera);
    if (target != nullptr && !target->IsTarget())
    {
        if (target->IsPlaceholder() || std::ranges::count(_warnedOf, camera.GetTargetTexture()) > 0)
            return;
        _warnedOf.push_back(camera.GetTargetTexture());
        Log::Warn("the Camera on '{}' draws nothing: its targetTexture '{}' is a picture, and not a target",
                  camera.GetName(), target->GetName());
        return;
    }
    const PixelRect viewport = ViewportOf(camera, OutputSizeOf(camera));
    if (viewport.width <= 0 || viewport.height <= 0)
        return;

    ViewRequest request = DescribeView(camera, viewport);
    request.view.target = target != nullptr ? AssetAccess::DataOf(*target) : nullptr;
    // A later view may read a target before another draws over it.
    if (target == nullptr)
        std::erase_if(_requests, [&](const ViewRequest& earlier) { return Hides(request.view, earlier.view); });
    _requests.push_back(std::move(request));
}

void CameraViews::AddStandIn(const WorldState& world)
{
    if (std::ranges::none_of(_warnedOf, &AssetRef<Texture>::IsEmpty))
    {
        _warnedOf.emplace_back();
        Log::Warn("no Camera is active and enabled, so the view is from (0, 1, -10)");
    }
    const ScreenState& screen = ScreenState::Of(world);
    View& view = _requests.emplace_back(DescribeLens(Camera(), {0, 0, screen.width, screen.height})).view;
    view.eyePosition = {0, 1, -10};
    view.view = Matrix3x4::Compose(-view.eyePosition, {}, Vec3::One);
}

} // namespace tenon::detail
