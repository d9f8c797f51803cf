#pragma once

#include "WorldState.h"

#include <tenon/core/Bounds.h>

// What objects draw, as triangles in the world: for picking, outlining and framing them.

namespace tenon::host
{

struct Shape
{
    std::span<const Vec3> points;
    /// Three for each triangle.
    std::span<const std::uint32_t> indices;
    /// 1 if a triangle shows only where it looks clockwise, -1 for the other way, and 0 if both sides show.
    float side = 0;
};

class ShapeFinder
{
public:
    /// Billboards turn to this camera.
    explicit ShapeFinder(const Matrix3x4& cameraToWorld) : _camera(cameraToWorld) {}

    /// Its mesh or posed model, its terrain and its billboards, where they are switched on. A shape lasts for its call.
    /// The parts of a terrain or a field of billboards whose box is not `wanted` are passed over.
    void ForEach(const GameObject& object, FunctionRef<void(const Shape&)> visit,
                 const std::function<bool(const Bounds&)>& wanted = {});

private:
    struct Search;

    void AddRenderer(const MeshRenderer& renderer, const Search& search);
    void AddPatch(const Terrain& terrain, int level, int x, int z, const Search& search);
    void AddBillboards(const Component& component, const Search& search);

    Matrix3x4 _camera;
    std::vector<Vec3> _points;
    std::vector<std::uint32_t> _indices;
};

/// Holds the object's own shapes; empty if it has none.
Bounds MeasureShapes(const GameObject& object);

/// Holds the shapes of an object and its descendants; or if they have none, their positions.
Bounds MeasureTree(const GameObject& root);

/// The Camera, Light, AudioSource or ParticleSystem of each active object that has one.
void ForEachMarked(const detail::WorldState& world, FunctionRef<void(const Component&)> visit);

} // namespace tenon::host
