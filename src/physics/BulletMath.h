#pragma once

#include <tenon/core/Quat.h>

#include <LinearMath/btTransform.h>

namespace tenon::detail
{

// Bullet's arithmetic has no handedness, so the numbers pass as they are.

inline btVector3 ToBullet(const Vec3& v)
{
    return {v.x, v.y, v.z};
}

inline btQuaternion ToBullet(const Quat& q)
{
    return {q.x, q.y, q.z, q.w};
}

inline btTransform ToBullet(const Vec3& position, const Quat& rotation)
{
    return btTransform(ToBullet(rotation), ToBullet(position));
}

inline Vec3 ToVec3(const btVector3& v)
{
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

inline Quat ToQuat(const btQuaternion& q)
{
    return {static_cast<float>(q.x()), static_cast<float>(q.y()), static_cast<float>(q.z()), static_cast<float>(q.w())};
}

inline btVector3 Uniform(double value)
{
    return {value, value, value};
}

inline btTransform Shifted(const btTransform& pose, const btVector3& offset)
{
    return btTransform(pose.getBasis(), pose.getOrigin() + offset);
}

/// Along the axes.
struct Box
{
    btVector3 low;
    btVector3 high;

    Box Grown(double margin) const { return {low - Uniform(margin), high + Uniform(margin)}; }

    /// All that it covers on its way.
    Box Swept(const btVector3& motion) const
    {
        Box swept = *this;
        swept.low.setMin(low + motion);
        swept.high.setMax(high + motion);
        return swept;
    }
};

} // namespace tenon::detail
