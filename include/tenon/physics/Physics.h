#pragma once

#include <tenon/core/Ray.h>
#include <tenon/physics/Collider.h>

namespace tenon
{

/// False if nothing was hit.
struct RaycastHit
{
    Collider* collider = nullptr;
    /// On the collider's surface.
    Vec3 point;
    Vec3 normal;
    /// How far the ray, or the sphere's centre, travelled.
    float distance = 0;

    explicit operator bool() const { return collider != nullptr; }
};

/// Which colliders a query sees.
struct QueryFilter
{
    /// A bit for each layer, as from Layers::GetMask.
    std::uint32_t layerMask = UINT32_MAX;
    bool hitTriggers = true;
};

/// The current World's physics. Queries see every change made so far, and work in Edit mode too. A parallel script
/// cannot make them. Bad arguments are logged, and find nothing.
class Physics
{
public:
    static constexpr float Unlimited = std::numeric_limits<float>::infinity();

    /// The nearest hit. A cast misses any convex collider that it starts in.
    static RaycastHit Raycast(const Ray& ray, float maxDistance = Unlimited, QueryFilter filter = {});
    static RaycastHit Raycast(const Vec3& origin, const Vec3& direction, float maxDistance = Unlimited,
                              QueryFilter filter = {});
    static RaycastHit SphereCast(const Ray& ray, float radius, float maxDistance = Unlimited, QueryFilter filter = {});
    /// One hit for each collider, nearest first.
    static std::vector<RaycastHit> RaycastAll(const Ray& ray, float maxDistance = Unlimited, QueryFilter filter = {});
    static std::vector<RaycastHit> SphereCastAll(const Ray& ray, float radius, float maxDistance = Unlimited,
                                                 QueryFilter filter = {});

    /// In the order that the colliders were enabled. A mesh that is not convex, and a terrain, are only a surface.
    static std::vector<Collider*> OverlapSphere(const Vec3& center, float radius, QueryFilter filter = {});
    static std::vector<Collider*> OverlapBox(const Vec3& center, const Vec3& halfExtents, const Quat& rotation = {},
                                             QueryFilter filter = {});
    /// Between the centres of its two ends.
    static std::vector<Collider*> OverlapCapsule(const Vec3& start, const Vec3& end, float radius,
                                                 QueryFilter filter = {});

    /// (0, -9.81, 0), unless project.xml says otherwise.
    static Vec3 GetGravity();
    static void SetGravity(const Vec3& gravity);

    /// Colliders on two layers that ignore each other neither collide nor set off triggers.
    static bool GetIgnoreLayerCollision(int layer, int otherLayer);
    static void IgnoreLayerCollision(int layer, int otherLayer, bool ignore = true);
};

} // namespace tenon
