#pragma once

#include <tenon/core/Matrix.h>

#include <span>
#include <vector>

namespace tenon::detail
{

/// The compiler's own vector type: one register on every processor.
using Float4 [[gnu::vector_size(16)]] = float;

inline Float4 ToFloat4(const Vec4& value)
{
    return std::bit_cast<Float4>(value);
}

inline float Dot(Float4 a, Float4 b)
{
    const Float4 product = a * b;
    return (product[0] + product[2]) + (product[1] + product[3]);
}

/// Adds a share of a rotation to a sum, with the sign that takes the shorter way.
inline void AddRotation(Float4& sum, Float4 rotation, float weight)
{
    sum += rotation * std::copysign(weight, Dot(sum, rotation));
}

/// A node's place in its parent, or a weighted sum of such.
struct NodePose
{
    Float4 position{};
    Float4 rotation{};
    Float4 scale{};

    Quat GetRotation() const { return std::bit_cast<Quat>(rotation); }
};

/// One for each node of a model.
using LocalPose = std::vector<NodePose>;

inline void AddPose(std::span<NodePose> sum, std::span<const NodePose> pose, float weight)
{
    for (std::size_t node = 0; node < pose.size(); ++node)
    {
        sum[node].position += pose[node].position * weight;
        AddRotation(sum[node].rotation, pose[node].rotation, weight);
        sum[node].scale += pose[node].scale * weight;
    }
}

} // namespace tenon::detail
