#pragma once

#include "Actor.h"

#include <BulletCollision/BroadphaseCollision/btDispatcher.h>
#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <span>

namespace tenon::detail
{

/// A body that slides from one tile to the next meets the next one's edge, which would stop it or throw it up. This
/// drops such contacts: those with a collider or triangle that nowhere rises above another that the body is on.
class Seams
{
public:
    /// After the contacts have been found, and before they are solved.
    void Smooth(btDispatcher& dispatcher);

private:
    /// Between a dynamic body and something that is not.
    struct Touch
    {
        const Actor* body;
        const Actor* ground;
        btPersistentManifold* manifold;
        int order;

        /// Out of the ground, and on it.
        btVector3 NormalOf(const btManifoldPoint& point) const;
        const btVector3& PlaceOf(const btManifoldPoint& point) const;
    };

    static bool IsOnSeam(const Touch& touch, const btManifoldPoint& point, std::span<const Touch> all);

    std::vector<Touch> _touches;
};

} // namespace tenon::detail
