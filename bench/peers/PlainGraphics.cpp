#include "PlainGraphics.h"

namespace tenon::bench
{

std::size_t CullAndCopy(std::span<const Vec4> spheres, std::span<const Matrix3x4> matrices,
                        const std::array<Vec4, 6>& planes, Matrix3x4* visible)
{
    const std::array<Vec4, 6> sides = planes;
    std::size_t count = 0;
    for (std::size_t index = 0; index < spheres.size(); ++index)
    {
        const Vec4 sphere = spheres[index];
        bool isInside = true;
        for (const Vec4& plane : sides)
            isInside &= (sphere.x * plane.x + sphere.y * plane.y) + (sphere.z * plane.z + plane.w) >= -sphere.w;
        // With no branch to mispredict, which is quicker than skipping the copy.
        visible[count] = matrices[index];
        count += isInside ? 1 : 0;
    }
    return count;
}

PlainParticles::PlainParticles(std::size_t count) : _ages(count), _sprites(count)
{
    _positions.fill(_ages);
    _velocities.fill(_ages);
    for (std::size_t index = 0; index < count; ++index)
    {
        Launch(index);
        _ages[index] = _random.Value() * Lifetime;
    }
}

void PlainParticles::Update(float seconds)
{
    constexpr std::array<float, 3> Gravity{0, -9.81f, 0};
    for (std::size_t axis = 0; axis < 3; ++axis)
    {
        float* positions = _positions[axis].data();
        float* velocities = _velocities[axis].data();
        for (std::size_t index = 0; index < _ages.size(); ++index)
        {
            velocities[index] += Gravity[axis] * seconds;
            positions[index] += velocities[index] * seconds;
        }
    }
    for (float& age : _ages)
        age += seconds;
    for (std::size_t index = 0; index < _ages.size(); ++index)
        if (_ages[index] >= Lifetime) [[unlikely]]
            Launch(index);
}

void PlainParticles::FillSprites()
{
    for (std::size_t index = 0; index < _ages.size(); ++index)
    {
        const float life = _ages[index] / Lifetime;
        const auto alpha = static_cast<std::uint8_t>(255 - 255 * life);
        _sprites[index] = {{_positions[0][index], _positions[1][index], _positions[2][index]},
                           0,
                           Vec2::One * (1 + life),
                           {255, alpha, 0, alpha}};
    }
}

void PlainParticles::Launch(std::size_t index)
{
    const Vec2 around = _random.OnUnitCircle();
    const float share = std::sqrt(_random.Value());
    const float tilt = share * Angle * Mathf::Deg2Rad;
    _positions[0][index] = around.x * share * Radius;
    _positions[1][index] = 0;
    _positions[2][index] = around.y * share * Radius;
    _velocities[0][index] = around.x * std::sin(tilt) * Speed;
    _velocities[1][index] = std::cos(tilt) * Speed;
    _velocities[2][index] = around.y * std::sin(tilt) * Speed;
    _ages[index] -= Lifetime;
}

} // namespace tenon::bench
