#include "SphereCulling.h"

#include "SimdTargets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "meshes/SphereCulling.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tenon::detail::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;

std::size_t ListVisible(const SphereList& spheres, const Frustum& frustum, std::uint32_t layerMask, std::size_t start,
                        std::uint32_t* visible)
{
    const hn::CappedTag<float, SphereList::Padding> d;
    const hn::RebindToUnsigned<decltype(d)> u;
    const std::array<Vec4, 6> planes = frustum.GetPlanes();
    std::size_t found = 0;
    for (std::size_t first = start; first < spheres.count; first += hn::Lanes(d))
    {
        const auto x = hn::LoadU(d, &spheres.x[first]);
        const auto y = hn::LoadU(d, &spheres.y[first]);
        const auto z = hn::LoadU(d, &spheres.z[first]);
        const auto limit = hn::Neg(hn::LoadU(d, &spheres.radius[first]));
        const auto layers = hn::And(hn::LoadU(u, &spheres.layerBit[first]), hn::Set(u, layerMask));
        auto inside = hn::AndNot(hn::RebindMask(d, layers == hn::Zero(u)), hn::FirstN(d, spheres.count - first));
#pragma GCC unroll 6
        for (const Vec4& plane : planes)
        {
            const auto distance =
                (x * hn::Set(d, plane.x) + y * hn::Set(d, plane.y)) + (z * hn::Set(d, plane.z) + hn::Set(d, plane.w));
            inside = hn::And(inside, distance >= limit);
        }
        found += hn::CompressStore(hn::Iota(u, first), hn::RebindMask(u, inside), u, visible + found);
    }
    return found;
}

} // namespace tenon::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenon::detail
{

HWY_EXPORT(ListVisible);

void SphereList::MakeRoom(std::size_t most)
{
    if (layerBit.size() >= most + Padding)
        return;
    for (std::vector<float>* coordinate : {&x, &y, &z, &radius})
        coordinate->resize(most + Padding);
    layerBit.resize(most + Padding);
}

std::span<std::uint32_t> CullSpheres(const SphereList& spheres, const Frustum& frustum, std::uint32_t layerMask,
                                     std::vector<std::uint32_t>& buffer, std::size_t first)
{
    buffer.resize(spheres.layerBit.size());
    return std::span(buffer).first(
        HWY_DYNAMIC_DISPATCH(ListVisible)(spheres, frustum, layerMask, first, buffer.data()));
}

} // namespace tenon::detail
#endif
