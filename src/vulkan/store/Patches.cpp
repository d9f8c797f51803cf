#include "Patches.h"

#include <algorithm>
#include <array>
#include <map>

namespace tenon::gpu
{
namespace
{

/// Appends a vertex for each place, and returns the index of that one for each of the others.
std::vector<std::uint32_t> Weld(std::vector<Vertex>& vertices)
{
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
            vertices.push_back(vertex);
        else
            vertices[place->second].normal += vertex.normal;
    }
    for (std::size_t index = welded.size(); index < vertices.size(); ++index)
        vertices[index].normal = vertices[index].normal.Normalized();
    return welded;
}

} // namespace

Patches MakePatches(const MeshData& mesh)
{
    Patches patches{mesh.vertices, {}};
    const std::vector<std::uint32_t> welded = Weld(patches.vertices);

    using Edge = std::pair<std::uint32_t, std::uint32_t>;
    std::map<Edge, Edge> firstEdges;
    double uvLength = 0;
    for (std::size_t first = 0; first + 3 <= mesh.indices.size(); first += 3)
    {
        const std::uint32_t a = mesh.indices[first];
        const std::uint32_t b = mesh.indices[first + 1];
        const std::uint32_t c = mesh.indices[first + 2];
        patches.indices.insert(patches.indices.end(), {a, b, c, welded[a], welded[b], welded[c]});
        for (const auto& [from, to] : {Edge{b, c}, Edge{c, a}, Edge{a, b}})
        {
            const auto [one, other] =
                firstEdges.try_emplace(std::minmax(welded[from], welded[to]), from, to).first->second;
            const bool runsAlike = welded[one] == welded[from];
            patches.indices.insert(patches.indices.end(), {runsAlike ? one : other, runsAlike ? other : one});
            uvLength += Vec2::Distance(mesh.vertices[from].uv, mesh.vertices[to].uv);
        }
    }
    patches.edgeUvLength = static_cast<float>(uvLength / static_cast<double>(mesh.indices.size()));
    return patches;
}

} // namespace tenon::gpu
