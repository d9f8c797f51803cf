#include "Shapes.h"

#include "AssetAccess.h"
#include "frame/Frustum.h"
#include "meshes/Look.h"
#include "sprites/BillboardCache.h"
#include "terrain/TerrainCache.h"

#include <tenon/graphics/Billboard.h>
#include <tenon/graphics/Terrain.h>
#include <tenon/physics/Collider.h>

namespace tenon::host
{
namespace
{

using namespace detail;

/// Null unless it is switched on.
template <class T>
const T* FindShown(const GameObject& object)
{
    const auto* component = static_cast<const T*>(object.GetFixedComponent(T::Kind));
    return component != nullptr && component->IsActiveAndEnabled() ? component : nullptr;
}

const ModelPose* FindPose(const GameObject& object)
{
    const auto* poses = object.GetAnimator() != nullptr ? Node::Of(&object).GetWorld().FindSystem<Poses>() : nullptr;
    return poses != nullptr ? poses->find(object) : nullptr;
}

bool IsLone(const Billboard& billboard)
{
    return billboard.GetInstances().empty() && billboard.GetScatter().count <= 0;
}

/// From a sprite's position to its furthest corner, for a diagonal of 1.
float ReachOf(const Billboard& billboard)
{
    return 0.5f + (billboard.GetPivot() - Vec2{0.5f, 0.5f}).Length();
}

float ShownSideOf(const Look& look, const Look::Part& part, const Matrix3x4& world)
{
    if (look.cullMode == CullMode::None ||
        (look.cullMode == CullMode::Back && look.MaterialOf(part, false).doubleSided))
        return 0;
    const bool isMirrored = (world * part.local).Determinant() < 0;
    return (look.frontCounterClockwise != isMirrored) == (look.cullMode == CullMode::Back) ? -1.0f : 1.0f;
}

Vec3 Skin(const Vec3& point, const Influences& influences, std::span<const Matrix3x4> joints)
{
    Vec3 sum;
    for (std::size_t i = 0; i < influences.joints.size() && influences.weights[i] > 0; ++i)
        sum += joints[influences.joints[i]].TransformPoint(point) * influences.weights[i];
    return sum / Influences::FullWeight;
}

void AddQuad(std::vector<std::uint32_t>& indices, std::uint32_t corner, std::uint32_t rowLength)
{
    const std::uint32_t above = corner + rowLength;
    indices.insert(indices.end(), {corner, above, above + 1, corner, above + 1, corner + 1});
}

} // namespace

struct ShapeFinder::Search
{
    FunctionRef<void(const Shape&)> visit;
    const std::function<bool(const Bounds&)>& wanted;

    bool Wants(const Bounds& box) const { return !wanted || wanted(box); }
};

void ShapeFinder::ForEach(const GameObject& object, FunctionRef<void(const Shape&)> visit,
                          const std::function<bool(const Bounds&)>& wanted)
{
    const Search search{visit, wanted};
    if (const auto* renderer = FindShown<MeshRenderer>(object))
        AddRenderer(*renderer, search);
    if (const auto* terrain = FindShown<Terrain>(object))
        AddPatch(*terrain, TerrainCache::Of(*terrain).GetField().GetTopLevel(), 0, 0, search);
    if (const auto* billboard = FindShown<Billboard>(object))
        AddBillboards(*billboard, search);
}

void ShapeFinder::AddRenderer(const MeshRenderer& renderer, const Search& search)
{
    if (WorldState& state = WorldState::Of(renderer); !RendererAccess::StyleOf(renderer)->isLook)
        state.GetSystem<LookTable>().Assign(renderer, state.FindSystem<Poses>());
    const Look& look = RendererAccess::LookOf(renderer);
    const Transform& transform = *renderer.GetTransform();
    const Matrix3x4 world = look.isStandIn ? StandInMatrix(transform) : transform.GetWorldMatrix();
    std::vector<Matrix3x4> joints;
    if (const ModelPose* pose = FindPose(*renderer.GetGameObject());
        pose != nullptr && pose->model == look.layout.get())
        for (const ModelData::Joint& joint : pose->model->joints)
            joints.push_back(world * pose->nodes[joint.node] * joint.fromMesh);

    for (const Look::Part& part : look.parts)
    {
        const bool isSkinned = !joints.empty() && part.skin;
        const MeshData& mesh = isSkinned ? *part.skin : *AssetAccess::DataOf(*part.mesh);
        const Matrix3x4 matrix = joints.empty() ? world * part.local : joints[part.firstJoint - 1];
        _points.resize(mesh.vertices.size());
        for (std::size_t i = 0; i < _points.size(); ++i)
        {
            const Vec3& point = mesh.vertices[i].position;
            _points[i] = isSkinned ? Skin(point, mesh.influences[i], std::span(joints).subspan(part.firstJoint - 1))
                                   : matrix.TransformPoint(point);
        }
        search.visit({_points, mesh.indices, ShownSideOf(look, part, world)});
    }
}

void ShapeFinder::AddPatch(const Terrain& terrain, int level, int x, int z, const Search& search)
{
    const TerrainCache& cache = TerrainCache::Of(terrain);
    const HeightField& field = cache.GetField();
    const TerrainPlacement placement = cache.PlacementOf(terrain);
    const Bounds samples = field.GetPatchBounds(level, x, z);
    Bounds box;
    box.Encapsulate(placement.ToWorld(samples.min));
    box.Encapsulate(placement.ToWorld(samples.max));
    if (samples.IsEmpty() || !search.Wants(box))
        return;
    // Cells that are a few pixels wide are fine enough.
    constexpr float FinestShare = 0.1f;
    if (level > 0 && box.GetSize().Length() > FinestShare * DistanceTo(box, _camera.GetTranslation()))
    {
        for (int quarter = 0; quarter < 4; ++quarter)
            AddPatch(terrain, level - 1, 2 * x + quarter % 2, 2 * z + quarter / 2, search);
        return;
    }
    constexpr int Cells = TerrainPatch::Cells;
    _points.clear();
    _indices.clear();
    for (int row = 0; row <= Cells; ++row)
        for (int column = 0; column <= Cells; ++column)
        {
            if (row < Cells && column < Cells)
                AddQuad(_indices, static_cast<std::uint32_t>(_points.size()), Cells + 1);
            const int sampleX = std::min((x * Cells + column) << level, field.GetColumnCount() - 1);
            const int sampleZ = std::min((z * Cells + row) << level, field.GetRowCount() - 1);
            _points.push_back(placement.ToWorld(
                {static_cast<float>(sampleX), field.At(sampleX, sampleZ), static_cast<float>(sampleZ)}));
        }
    search.visit({_points, _indices, placement.scale.x * placement.scale.z > 0 ? 1.0f : 0.0f});
}

void ShapeFinder::AddBillboards(const Component& component, const Search& search)
{
    const auto& billboard = static_cast<const Billboard&>(component);
    _points.clear();
    _indices.clear();
    const auto add = [&](const Vec3& position, Vec2 size)
    {
        const bool isUpright = billboard.GetFacing() == Facing::Upright;
        const Vec3 up = isUpright ? Vec3::Up : _camera.GetAxisY();
        const Vec3 right =
            isUpright ? Vec3::Cross(_camera.GetTranslation() - position, up).Normalized() : _camera.GetAxisX();
        AddQuad(_indices, static_cast<std::uint32_t>(_points.size()), 2);
        for (const Vec2& corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}})
        {
            const Vec2 offset = corner - billboard.GetPivot();
            _points.push_back(position + right * (offset.x * size.x) + up * (offset.y * size.y));
        }
    };
    const Matrix3x4 world = billboard.GetTransform()->GetWorldMatrix();
    if (IsLone(billboard))
        add(world.GetTranslation(), WorldSizeOf(billboard));
    else
    {
        const BillboardCache& cache = BillboardCache::Of(billboard);
        const float limit = billboard.GetMaxDistance();
        for (const BillboardCache::Cell& cell : cache.cells)
        {
            const Bounds box = Widened(cell.bounds.Transformed(world), cache.largest * ReachOf(billboard));
            if (search.Wants(box) && (limit <= 0 || DistanceTo(box, _camera.GetTranslation()) < limit))
                for (const Sprite& sprite : std::span(*cache.sprites).subspan(cell.sprites.first, cell.sprites.count))
                    add(world.TransformPoint(sprite.position), sprite.size);
        }
    }
    search.visit({_points, _indices, 0});
}

Bounds MeasureShapes(const GameObject& object)
{
    Bounds bounds;
    if (const auto* renderer = FindShown<MeshRenderer>(object))
    {
        const ModelPose* pose = FindPose(object);
        bounds =
            pose != nullptr ? pose->bounds.Transformed(object.GetTransform()->GetWorldMatrix()) : renderer->GetBounds();
    }
    if (const auto* terrain = FindShown<Terrain>(object))
        bounds.Encapsulate(terrain->GetBounds());
    if (const auto* billboard = FindShown<Billboard>(object))
    {
        const BillboardCache* cache = IsLone(*billboard) ? nullptr : &BillboardCache::Of(*billboard);
        const Bounds positions = cache != nullptr ? cache->bounds : Bounds{Vec3::Zero, Vec3::Zero};
        const float diagonal = cache != nullptr ? cache->largest : WorldSizeOf(*billboard).Length();
        bounds.Encapsulate(
            Widened(positions.Transformed(object.GetTransform()->GetWorldMatrix()), diagonal * ReachOf(*billboard)));
    }
    return bounds;
}

Bounds MeasureTree(const GameObject& root)
{
    Bounds shapes;
    Bounds positions;
    const auto add = [&](Node node)
    {
        const Bounds own = MeasureShapes(*node.GetObject());
        const Collider* collider = node.GetObject()->GetCollider();
        shapes.Encapsulate(own.IsEmpty() && collider != nullptr ? collider->GetBounds() : own);
        positions.Encapsulate(node.GetTransform()->GetPosition());
    };
    ForEachInTree(Node::Of(&root), add);
    return shapes.IsEmpty() ? positions : shapes;
}

void ForEachMarked(const WorldState& world, FunctionRef<void(const Component&)> visit)
{
    static constexpr std::array Kinds{ComponentType::Camera, ComponentType::Light, ComponentType::ParticleSystem,
                                      ComponentType::AudioSource};
    const auto visitIfFirst = [&](Slot slot)
    {
        const GameObject& object = *NodeOf(slot).GetObject();
        const auto has = [&](ComponentType kind) { return object.GetFixedComponent(kind) != nullptr; };
        if (object.IsActiveInHierarchy() && *std::ranges::find_if(Kinds, has) == TypeAt(slot).kind)
            visit(*ComponentAt(slot));
    };
    for (const ComponentPool* pool : world.components.GetPools())
        if (std::ranges::count(Kinds, pool->GetType().kind) > 0)
            pool->ForEachAlive(visitIfFirst);
}

} // namespace tenon::host
