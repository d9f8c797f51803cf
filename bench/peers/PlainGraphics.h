#pragma once

#include "PacketDraws.h"
#include "RandomStream.h"

#include <span>

namespace tenon::bench
{

/// Copies the matrix of each sphere that is inside the planes, and returns how many there were.
std::size_t CullAndCopy(std::span<const Vec4> spheres, std::span<const Matrix3x4> matrices,
                        const std::array<Vec4, 6>& planes, Matrix3x4* visible);

/// A fountain in packed arrays, whose particles are born again in place.
class PlainParticles
{
public:
    static constexpr float Lifetime = 2;
    static constexpr float Speed = 6;
    static constexpr float Radius = 0.1f;
    static constexpr float Angle = 20;

    explicit PlainParticles(std::size_t count);

    void Update(float seconds);
    /// Size and colour follow each particle's age.
    void FillSprites();

private:
    void Launch(std::size_t index);

    std::array<std::vector<float>, 3> _positions;
    std::array<std::vector<float>, 3> _velocities;
    std::vector<float> _ages;
    std::vector<Sprite> _sprites;
    detail::RandomStream _random;
};

} // namespace tenon::bench
