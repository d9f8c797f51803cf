#pragma once

#include "DrawQueue.h"
#include "Frustum.h"
#include "Limits.h"
#include "MaterialList.h"

#include <tenon/scene/GameObject.h>

namespace tenon
{
class MeshRenderer;
} // namespace tenon

namespace tenon::detail
{

struct DepthRange
{
    float nearClip;
    float farClip;
};

/// A view whose draws and lights have yet to be found.
struct ViewRequest
{
    View view;
    DepthRange depths{};
    std::uint32_t layerMask = UINT32_MAX;
    /// For a face of an environment map, whose it is.
    const MeshRenderer* reflector = nullptr;

    Frustum GetFrustum() const { return Frustum(view.projection * Matrix4x4::From(view.view)); }
    bool IsOrthographic() const { return view.projection.rows[3].z == 0; }
    bool Shows(const GameObject& object) const { return (layerMask >> object.GetLayerIndex() & 1U) != 0; }
};

/// What each kind of component needs to add its draws to a view, or to one of that view's shadow maps.
struct ViewContext
{
    const ViewRequest& request;
    Frustum frustum;
    FramePacket& packet;
    DrawQueue& queue;
    MaterialList& materials;

    const Vec3& GetEye() const { return request.view.eyePosition; }
    const TextureData* GetTarget() const { return request.view.target.get(); }
    float DepthOf(const Vec3& point) const { return Vec4::Dot(request.view.view.rows[2], {point, 1}); }

    bool MaySee(const GameObject& object, const Bounds& bounds) const
    {
        return request.Shows(object) && (!object.GetCheckFrustum() || frustum.MaySee(bounds));
    }
};

} // namespace tenon::detail
