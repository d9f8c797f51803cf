#include "Patches.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace tenon::gpu
{
namespace
{

std::uint32_t AppendCopy(Patches& patches, std::size_t vertex)
{
    patches.vertices.push_back(patches.vertices[vertex]);
    if (!patches.influences.empty())
        patches.influences.push_back(patches.influences[vertex]);
    return static_cast<std::uint32_t>(patches.vertices.size() - 1);
}

/// Appends a vertex for each place, and returns the index of that one for each of the others.
std::vector<std::uint32_t> Weld(Patches& patches)
{
    std::vector<Vertex>& vertices = patches.vertices;
    Bounds bounds;
    for (const Vertex& vertex : vertices)
        bounds.Encapsulate(vertex.position);
    // Places that differ only by rounding are one. The odd number keeps round coordinates off the edges of the cells.
    const float cellsPerMetre = 99991 / std::max(bounds.GetSize().Length(), 1e-20f);
    const auto cellOf = [=](float metres) { return std::llround(metres * cellsPerMetre); };

    std::map<std::array<long long, 3>, std::uint32_t> places;
    std::vector<std::uint32_t> welded(vertices.size());
    for (std::size_t index = 0; index < welded.size(); ++index)
    {
        const Vertex vertex = vertices[index];
        const auto [x, y, z] = vertex.position;
        const auto [place, isNew] =
            places.try_emplace({cellOf(x), cellOf(y), cellOf(z)}, static_cast<std::uint32_t>(vertices.size()));
        welded[index] = place->second;
        if (isNew)
            AppendCopy(patches, index);
        else
            vertices[place->second].normal += vertex.normal;
    }
    return welded;
}

/// From one vertex to another.
using Edge = std::pair<std::uint32_t, std::uint32_t>;

/// The one opposite a corner, which counts in the mesh's indices.
Edge EdgeOpposite(const MeshData& mesh, std::size_t corner)
{
    const std::size_t first = corner - corner % 3;
    return {mesh.indices[first + (corner + 1) % 3], mesh.indices[first + (corner + 2) % 3]};
}

/// The two vertices that stand for each edge, whichever triangle it is seen from.
class SharedEdges
{
public:
    SharedEdges(Patches& patches, const std::vector<std::uint32_t>& welded) : _patches(patches), _welded(welded) {}

    /// On a seam, appends copies of the first triangle's two vertices, with the sum of the normals on both sides.
    void Add(Edge edge)
    {
        if (IsReversed(edge))
            std::swap(edge.first, edge.second);
        Edge& shared = _edges.try_emplace({_welded[edge.first], _welded[edge.second]}, edge).first->second;
        if (shared != edge)
            shared = {Join(shared.first, edge.first), Join(shared.second, edge.second)};
    }

    /// It runs the way that `edge` does.
    Edge Find(Edge edge) const
    {
        const Edge shared = _edges.at(std::minmax(_welded[edge.first], _welded[edge.second]));
        return IsReversed(edge) ? Edge{shared.second, shared.first} : shared;
    }

private:
    bool IsReversed(Edge edge) const { return _welded[edge.first] > _welded[edge.second]; }

    std::uint32_t Join(std::uint32_t first, std::uint32_t other)
    {
        const std::uint32_t joined = AppendCopy(_patches, first);
        _patches.vertices[joined].normal += _patches.vertices[other].normal;
        return joined;
    }

    Patches& _patches;
    const std::vector<std::uint32_t>& _welded;
    std::map<Edge, Edge> _edges;
};

} // namespace

Patches MakePatches(const MeshData& mesh)
{
    Patches patches{mesh.vertices, mesh.influences, {}};
    const std::vector<std::uint32_t> welded = Weld(patches);
    const std::size_t cornerCount = mesh.indices.size() / 3 * 3;

    SharedEdges edges(patches, welded);
    double uvLength = 0;
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
    {
        const Edge edge = EdgeOpposite(mesh, corner);
        edges.Add(edge);
        uvLength += Vec2::Distance(mesh.vertices[edge.first].uv, mesh.vertices[edge.second].uv);
    }
    patches.edgeUvLength = static_cast<float>(uvLength / static_cast<double>(cornerCount));

    patches.indices.resize(cornerCount / 3 * Patches::PointsPerPatch);
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
    {
        const auto points = std::span(patches.indices).subspan(corner / 3 * Patches::PointsPerPatch);
        const std::size_t which = corner % 3;
        points[which] = mesh.indices[corner];
        points[3 + which] = welded[mesh.indices[corner]];
        std::tie(points[6 + 2 * which], points[7 + 2 * which]) = edges.Find(EdgeOpposite(mesh, corner));
    }
    for (Vertex& added : std::span(patches.vertices).subspan(mesh.vertices.size()))
        added.normal = added.normal.Normalized();
    return patches;
}

} // namespace tenon::gpu
