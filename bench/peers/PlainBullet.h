#pragma once

#include <tenon/core/Vector.h>

#include <memory>
#include <span>

namespace tenon::bench
{

/// A box or a ball, 1 m across and of 1 kg.
struct FallingBody
{
    Vec3 position;
    bool isBox = false;
};

/// Bodies above a floor whose top is at 0, in Bullet alone: the same library, shapes and solver settings as Tenon's.
/// Nothing reads its results.
class PlainBullet
{
public:
    static constexpr Vec3 FloorSize{400, 2, 400};

    explicit PlainBullet(std::span<const FallingBody> bodies);
    ~PlainBullet();

    void Step(double seconds);
    double GetMeanHeight() const;

private:
    struct Simulation;

    std::unique_ptr<Simulation> _simulation;
};

} // namespace tenon::bench
