#include "CollisionMesh.h"

#include "AssetAccess.h"

#include <tenon/graphics/MeshRenderer.h>

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionShapes/btShapeHull.h>
#include <LinearMath/btConvexHullComputer.h>

namespace tenon::detail
{
namespace
{

constexpr std::size_t MaxHullCorners = 256;

CollisionMesh::Hull WrapHull(const std::vector<btVector3>& points)
{
    btConvexHullComputer computer;
    computer.compute(points[0].m_floats, sizeof(btVector3), static_cast<int>(points.size()), 0, 0);
    CollisionMesh::Hull hull;
    btVector3 middle{0, 0, 0};
    for (int i = 0; i < computer.vertices.size(); ++i)
        middle += hull.corners.emplace_back(points[static_cast<std::size_t>(computer.original_vertex_index[i])]);
    middle /= static_cast<double>(hull.corners.size());

    // The sum of tetrahedra from the middle to each face's triangles.
    const auto fromMiddle = [&](int corner) { return hull.corners[static_cast<std::size_t>(corner)] - middle; };
    btVector3 moment{0, 0, 0};
    for (int face = 0; face < computer.faces.size(); ++face)
    {
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
        const btVector3 a = fromMiddle(first->getSourceVertex());
        for (const auto* edge = first->getNextEdgeOfFace(); edge != first; edge = edge->getNextEdgeOfFace())
        {
            const btVector3 b = fromMiddle(edge->getSourceVertex());
            const btVector3 c = fromMiddle(edge->getTargetVertex());
            const double volume = std::abs(a.triple(b, c)) / 6;
            hull.volume += volume;
            moment += (a + b + c) * (volume / 4);
        }
    }
    hull.centroid = hull.volume > 0 ? middle + moment / hull.volume : middle;
    return hull;
}

/// The outermost in evenly spread directions.
std::vector<btVector3> Thinned(const std::vector<btVector3>& corners)
{
    btConvexHullShape exact(corners[0].m_floats, static_cast<int>(corners.size()));
    exact.setMargin(0);
    btShapeHull rough(&exact);
    if (!rough.buildHull(0, 1))
        return corners;
    return {rough.getVertexPointer(), rough.getVertexPointer() + rough.numVertices()};
}

} // namespace

CollisionMesh::CollisionMesh(std::vector<Part> parts) : _parts(std::move(parts))
{
    for (const auto& [mesh, matrix] : _parts)
    {
        const std::size_t base = _vertices.size();
        for (const Vertex& vertex : mesh->vertices)
            _vertices.push_back(ToBullet(matrix.TransformPoint(vertex.position)));
        for (std::size_t i = 0; i + 2 < mesh->indices.size(); i += 3)
        {
            const std::array corners{base + mesh->indices[i], base + mesh->indices[i + 1], base + mesh->indices[i + 2]};
            const btVector3& first = _vertices[corners[0]];
            if ((_vertices[corners[1]] - first).cross(_vertices[corners[2]] - first).length2() > 1e-24)
                for (const std::size_t corner : corners)
                    _indices.push_back(static_cast<int>(corner));
        }
    }
}

btBvhTriangleMeshShape& CollisionMesh::GetTriangles()
{
    if (_triangles)
        return *_triangles;
    constexpr int MostThatPack = 1 << 21;
    const auto count = static_cast<int>(_indices.size() / 3);
    _arrays.emplace(count, _indices.data(), int{3 * sizeof(int)}, static_cast<int>(_vertices.size()),
                    &_vertices[0].m_floats[0], int{sizeof(btVector3)});
    _triangles.emplace(&*_arrays, count < MostThatPack);
    btGenerateInternalEdgeInfo(&*_triangles, &_seams);
    return *_triangles;
}

std::array<btVector3, 3> CollisionMesh::GetCorners(int triangle) const
{
    const auto cornerAt = [&](std::size_t place)
    { return _vertices[static_cast<std::size_t>(_indices[3 * static_cast<std::size_t>(triangle) + place])]; };
    return {cornerAt(0), cornerAt(1), cornerAt(2)};
}

const CollisionMesh::Hull& CollisionMesh::GetHull()
{
    if (!_hull)
    {
        _hull = WrapHull(_vertices);
        if (_hull->corners.size() > MaxHullCorners)
            _hull->corners = Thinned(_hull->corners);
    }
    return *_hull;
}

std::shared_ptr<CollisionMesh> CollisionMeshes::Of(const MeshCollider& collider)
{
    const MeshRenderer* renderer = collider.GetMesh() ? nullptr : collider.GetComponent<MeshRenderer>();
    if (const Model* model = renderer != nullptr ? UseAsset(renderer->GetModel(), collider) : nullptr)
    {
        std::vector<CollisionMesh::Part> parts;
        for (const ModelData::Part& part : AssetAccess::DataOf(*model).parts)
            parts.push_back({AssetAccess::DataOf(*UseAsset(model->GetMesh(part.mesh), collider)), part.matrix});
        return Share(model, std::move(parts));
    }
    const Mesh* mesh = UseAsset(renderer != nullptr ? renderer->GetMesh() : collider.GetMesh(), collider);
    if (mesh == nullptr)
        return nullptr;
    const std::shared_ptr<const MeshData>& data = AssetAccess::DataOf(*mesh);
    return Share(data.get(), {{data, {}}});
}

std::shared_ptr<CollisionMesh> CollisionMeshes::Share(const void* source, std::vector<CollisionMesh::Part> parts)
{
    if (_shared.size() >= _purgeAt)
    {
        std::erase_if(_shared, [](const auto& entry) { return entry.second.expired(); });
        _purgeAt = 2 * _shared.size() + 64;
    }
    std::weak_ptr<CollisionMesh>& known = _shared[source];
    std::shared_ptr<CollisionMesh> mesh = known.lock();
    if (!mesh)
        known = mesh = std::make_shared<CollisionMesh>(std::move(parts));
    return mesh;
}

} // namespace tenon::detail
