#include <tenon/core/Quat.h>

#include <glm/gtc/quaternion.hpp>

namespace tenon
{
namespace
{

glm::quat ToGlm(const Quat& q)
{
    return {q.w, q.x, q.y, q.z};
}

Quat FromGlm(const glm::quat& q)
{
    return {q.x, q.y, q.z, q.w};
}

Quat AboutUnitAxis(float degrees, const Vec3& axis)
{
    if (degrees == 0)
        return {};
    // Whole turns go first, exactly, so that a large angle keeps its precision.
    const float half = (std::abs(degrees) > 720 ? std::fmod(degrees, 720.0f) : degrees) * (Mathf::Deg2Rad / 2);
    const Vec3 part = axis * std::sin(half);
    return {part.x, part.y, part.z, std::cos(half)};
}

float WrappedDegrees(double radians)
{
    // Adding zero turns -0 into 0.
    return static_cast<float>(std::remainder(glm::degrees(radians), 360.0)) + 0.0f;
}

} // namespace

Quat Quat::Euler(const Vec3& degrees)
{
    return AboutUnitAxis(degrees.y, Vec3::Up) * AboutUnitAxis(degrees.x, Vec3::Right) *
           AboutUnitAxis(degrees.z, Vec3::Forward);
}

Quat Quat::AngleAxis(float degrees, const Vec3& axis)
{
    const Vec3 unit = axis.Normalized();
    return unit == Vec3::Zero ? Quat{} : AboutUnitAxis(degrees, unit);
}

Quat Quat::LookRotation(const Vec3& forward, const Vec3& up)
{
    const Vec3 look = forward.Normalized();
    if (look == Vec3::Zero)
        return {};
    Vec3 right = Vec3::Cross(up.Normalized(), look);
    if (right.LengthSquared() < 1e-12f)
        right = std::abs(look.x) < 0.9f ? Vec3::Right - look * look.x : Vec3::Cross(Vec3::Up, look);
    right = right.Normalized();
    const Vec3 above = Vec3::Cross(look, right);
    const glm::mat3 axes{right.x, right.y, right.z, above.x, above.y, above.z, look.x, look.y, look.z};
    return FromGlm(glm::quat_cast(axes)).Normalized();
}

Quat Quat::Slerp(const Quat& from, const Quat& to, float t)
{
    return FromGlm(glm::slerp(ToGlm(from), ToGlm(to), Mathf::Clamp01(t))).Normalized();
}

float Quat::Angle(const Quat& a, const Quat& b)
{
    const Quat between = a.Inverse() * b;
    return 2 * std::atan2(Vec3{between.x, between.y, between.z}.Length(), std::abs(between.w)) * Mathf::Rad2Deg;
}

Vec3 Quat::ToEuler() const
{
    // Half the sum and half the difference of yaw and roll each come from one pair of terms. This stays accurate
    // beside the poles, where the arcsine of a matrix element does not.
    const glm::dvec4 q{x, y, z, w};
    const double sumWeight = std::hypot(q.w - q.x, q.y + q.z);
    const double differenceWeight = std::hypot(q.w + q.x, q.y - q.z);
    double halfSum = std::atan2(q.y + q.z, q.w - q.x);
    double halfDifference = std::atan2(q.y - q.z, q.w + q.x);
    constexpr double AtPole = 1e-6;
    if (sumWeight < AtPole)
        halfSum = halfDifference;
    else if (differenceWeight < AtPole)
        halfDifference = halfSum;
    const double pitch = 2 * std::atan2(differenceWeight, sumWeight) - glm::half_pi<double>();
    return {WrappedDegrees(pitch), WrappedDegrees(halfSum + halfDifference), WrappedDegrees(halfSum - halfDifference)};
}

} // namespace tenon
