#include "BuiltinMeshes.h"

#include "MeshMath.h"

#include <algorithm>
#include <cmath>

namespace tenon
{
namespace
{

constexpr float Radius = 0.5f;
/// A tangent's w wherever a texture is not mirrored.
constexpr float Handedness = -1;
constexpr std::uint32_t Slices = 40;
constexpr std::uint32_t StacksPerHemisphere = 10;

float Fraction(std::uint32_t part, std::uint32_t whole)
{
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// Adds a sheet of cells whose corners are `vertexAt(column, row)`, counted from the top left as seen from the front.
/// Where corners meet, as at a pole, the triangle that has no area is left out.
template <class VertexAt>
void AddSheet(MeshData& mesh, std::uint32_t columns, std::uint32_t rows, VertexAt vertexAt)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t row = 0; row <= rows; ++row)
        for (std::uint32_t column = 0; column <= columns; ++column)
            mesh.vertices.push_back(vertexAt(column, row));

    const auto hasWidth = [&mesh](std::uint32_t left)
    { return mesh.vertices[left].position != mesh.vertices[left + 1].position; };
    for (std::uint32_t row = 0; row < rows; ++row)
    {
        for (std::uint32_t column = 0; column < columns; ++column)
        {
            const std::uint32_t top = first + row * (columns + 1) + column;
            const std::uint32_t bottom = top + columns + 1;
            if (hasWidth(top))
                mesh.indices.insert(mesh.indices.end(), {top, top + 1, bottom});
            if (hasWidth(bottom))
                mesh.indices.insert(mesh.indices.end(), {bottom, top + 1, bottom + 1});
        }
    }
}

struct Square
{
    Vec3 center;
    Vec3 normal;
    Vec3 up;
    float size = 1;
    std::uint32_t cellsPerSide = 1;
    float textureRepeats = 1;
};

void AddSquare(MeshData& mesh, const Square& square)
{
    const Vec3 right = Vec3::Cross(square.normal, square.up);
    const auto vertexAt = [&](std::uint32_t column, std::uint32_t row)
    {
        const Vec2 uv{Fraction(column, square.cellsPerSide), Fraction(row, square.cellsPerSide)};
        const Vec3 offset = right * (uv.x - 0.5f) + square.up * (0.5f - uv.y);
        return Vertex{
            square.center + offset * square.size, square.normal, uv * square.textureRepeats, {right, Handedness}, {}};
    };
    AddSheet(mesh, square.cellsPerSide, square.cellsPerSide, vertexAt);
}

/// A point on the outline of a shape that is round about Y; `x` is the distance from the axis.
struct OutlinePoint
{
    Vec2 position;
    Vec2 normal;
    float v = 0;
};

/// Turns an outline, listed from the top, about Y. The texture wraps once, with its seam at +Z.
void AddRevolution(MeshData& mesh, const std::vector<OutlinePoint>& outline)
{
    const auto vertexAt = [&outline](std::uint32_t slice, std::uint32_t row)
    {
        // The last slice takes the first one's angle, so that the seam closes to the bit.
        const float angle = 2 * Mathf::Pi * Fraction(slice % Slices, Slices);
        const auto turn = [angle](const Vec2& p) { return Vec3{-std::sin(angle) * p.x, p.y, std::cos(angle) * p.x}; };
        const OutlinePoint& point = outline[row];
        return Vertex{turn(point.position),
                      turn(point.normal),
                      {Fraction(slice, Slices), point.v},
                      {-std::cos(angle), 0, -std::sin(angle), Handedness},
                      {}};
    };
    AddSheet(mesh, Slices, static_cast<std::uint32_t>(outline.size() - 1), vertexAt);
}

/// A disc at height `y` that faces away from the origin, with the texture laid flat on it.
void AddCap(MeshData& mesh, float y)
{
    const Vec2 normal{0, std::copysign(1.0f, y)};
    const OutlinePoint center{{0, y}, normal};
    const OutlinePoint rim{{Radius, y}, normal};
    const std::size_t first = mesh.vertices.size();
    AddRevolution(mesh, y > 0 ? std::vector{center, rim} : std::vector{rim, center});
    for (Vertex& vertex : std::span(mesh.vertices).subspan(first))
    {
        vertex.uv = Vec2{vertex.position.x + Radius, Radius - normal.y * vertex.position.z} / (2 * Radius);
        vertex.tangent = {Vec3::Right, Handedness};
    }
}

MeshData MakeCube()
{
    MeshData mesh;
    for (const Vec3& normal : {Vec3::Back, Vec3::Right, Vec3::Forward, Vec3::Left, Vec3::Up, Vec3::Down})
        AddSquare(mesh, {normal / 2, normal, normal.y == 0 ? Vec3::Up : Vec3::Forward * normal.y});
    return mesh;
}

/// Two hemispheres, with a straight piece between them unless the height is a sphere's.
MeshData MakeCapsule(float height)
{
    const float straight = height - 2 * Radius;
    const float outlineLength = straight + Mathf::Pi * Radius;
    std::vector<OutlinePoint> outline;
    for (std::uint32_t stack = 0; stack <= StacksPerHemisphere; ++stack)
    {
        const float angle = Mathf::Pi / 2 * Fraction(stack, StacksPerHemisphere);
        const Vec2 normal{std::sin(angle), std::cos(angle)};
        outline.push_back({normal * Radius + Vec2{0, straight / 2}, normal, angle * Radius / outlineLength});
    }
    for (std::size_t mirrored = outline.size() - (straight > 0 ? 0 : 1); mirrored-- > 0;)
    {
        const auto [position, normal, v] = outline[mirrored];
        outline.push_back({{position.x, -position.y}, {normal.x, -normal.y}, 1 - v});
    }

    MeshData mesh;
    AddRevolution(mesh, outline);
    return mesh;
}

MeshData MakeCylinder(float height)
{
    MeshData mesh;
    AddRevolution(mesh, {{{Radius, height / 2}, {1, 0}, 0}, {{Radius, -height / 2}, {1, 0}, 1}});
    AddCap(mesh, height / 2);
    AddCap(mesh, -height / 2);
    return mesh;
}

MeshData MakeSquare(const Square& square)
{
    MeshData mesh;
    AddSquare(mesh, square);
    return mesh;
}

struct Catalogue
{
    std::vector<std::string> names;
    std::vector<std::shared_ptr<const MeshData>> meshes;

    Catalogue()
    {
        Add("Cube", MakeCube());
        Add("Sphere", MakeCapsule(2 * Radius));
        Add("Cylinder", MakeCylinder(3));
        Add("Quad", MakeSquare({.center = Vec3::Zero, .normal = Vec3::Back, .up = Vec3::Up, .size = 2}));
        Add("Grid", MakeSquare({.center = {50, 0, 50},
                                .normal = Vec3::Up,
                                .up = Vec3::Forward,
                                .size = 100,
                                .cellsPerSide = 100,
                                .textureRepeats = 100}));
        Add("Plane",
            MakeSquare(
                {.center = Vec3::Zero, .normal = Vec3::Up, .up = Vec3::Forward, .size = 10, .cellsPerSide = 10}));
        Add("Capsule", MakeCapsule(2));
    }

    void Add(const char* name, MeshData mesh)
    {
        names.emplace_back(name);
        mesh.bounds = BoundsOf(mesh.vertices);
        meshes.push_back(std::make_shared<const MeshData>(std::move(mesh)));
    }
};

const Catalogue& GetCatalogue()
{
    static const Catalogue catalogue;
    return catalogue;
}

} // namespace

std::span<const std::string> GetBuiltinMeshNames()
{
    return GetCatalogue().names;
}

std::shared_ptr<const MeshData> FindBuiltinMesh(std::string_view name)
{
    const auto& [names, meshes] = GetCatalogue();
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? nullptr : meshes[static_cast<std::size_t>(found - names.begin())];
}

} // namespace tenon
