#include "SpherePlacing.h"

#include "SimdTargets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "meshes/SpherePlacing.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tenon::detail::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 8>;
using Lanes = hn::Vec<Floats>;

/// A Vec4 for each lane.
struct Quad
{
    Lanes x;
    Lanes y;
    Lanes z;
    Lanes w;
};

/// The four floats that are `offset` floats into each of the next items.
template <class Item>
HWY_INLINE Quad LoadQuad(const Item* const* items, std::size_t offset)
{
    const Floats d;
    const auto at = [&](std::size_t index) { return reinterpret_cast<const float*>(items[index]) + offset; };
#if HWY_TARGET == HWY_SCALAR
    return {hn::Set(d, at(0)[0]), hn::Set(d, at(0)[1]), hn::Set(d, at(0)[2]), hn::Set(d, at(0)[3])};
#else
    std::array<Lanes, 4> rows;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < 4; ++index)
    {
#if HWY_MAX_BYTES > 16
        const hn::Half<Floats> half;
        rows[index] = hn::Combine(d, hn::Load(half, at(index + 4)), hn::Load(half, at(index)));
#else
        rows[index] = hn::Load(d, at(index));
#endif
    }
    const Lanes evenLow = hn::InterleaveLower(d, rows[0], rows[2]);
    const Lanes evenHigh = hn::InterleaveUpper(d, rows[0], rows[2]);
    const Lanes oddLow = hn::InterleaveLower(d, rows[1], rows[3]);
    const Lanes oddHigh = hn::InterleaveUpper(d, rows[1], rows[3]);
    return {hn::InterleaveLower(d, evenLow, oddLow), hn::InterleaveUpper(d, evenLow, oddLow),
            hn::InterleaveLower(d, evenHigh, oddHigh), hn::InterleaveUpper(d, evenHigh, oddHigh)};
#endif
}

HWY_INLINE Lanes Dot(const Quad& a, const Quad& b, Lanes plus)
{
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, hn::MulAdd(a.z, b.z, plus)));
}

void PlaceBoxes(const PlacedBoxes& placed, SphereList& spheres, std::uint32_t* mirrored)
{
    const Floats d;
    const hn::RebindToUnsigned<Floats> u;
    const Lanes zero = hn::Zero(d);
    for (std::size_t first = 0; first < placed.count; first += hn::Lanes(d))
    {
        const std::size_t item = spheres.count + first;
        const Quad x = LoadQuad(placed.matrices + first, 0);
        const Quad y = LoadQuad(placed.matrices + first, 4);
        const Quad z = LoadQuad(placed.matrices + first, 8);
        const Quad center = LoadQuad(placed.boxes + first, 0);
        hn::StoreU(Dot(x, center, x.w), d, &spheres.x[item]);
        hn::StoreU(Dot(y, center, y.w), d, &spheres.y[item]);
        hn::StoreU(Dot(z, center, z.w), d, &spheres.z[item]);

        const Quad cross{x.y * y.z - x.z * y.y, x.z * y.x - x.x * y.z, x.x * y.y - x.y * y.x, zero};
        const auto mirrors = hn::VecFromMask(u, hn::RebindMask(u, Dot(cross, z, zero) < zero));
        hn::StoreU(hn::LoadU(u, mirrored + first) - mirrors, u, mirrored + first);

        // The three half edges of the box in the world.
        const Quad half = LoadQuad(placed.boxes + first, 4);
        const Quad a{x.x * half.x, y.x * half.x, z.x * half.x, zero};
        const Quad b{x.y * half.y, y.y * half.y, z.y * half.y, zero};
        const Quad c{x.z * half.z, y.z * half.z, z.z * half.z, zero};
        const Lanes skew = hn::Abs(Dot(a, b, zero)) + hn::Abs(Dot(b, c, zero)) + hn::Abs(Dot(c, a, zero));
        hn::StoreU(hn::Sqrt(Dot(a, a, Dot(b, b, zero)) + Dot(c, c, skew + skew)) + center.w, d, &spheres.radius[item]);
    }
}

} // namespace tenon::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenon::detail
{

HWY_EXPORT(PlaceBoxes);

void AppendSpheres(const PlacedBoxes& placed, SphereList& spheres, std::uint32_t* mirrored)
{
    HWY_DYNAMIC_DISPATCH(PlaceBoxes)(placed, spheres, mirrored);
    spheres.count += placed.count;
}

} // namespace tenon::detail
#endif
