#pragma once

#include <tenon/core/Color.h>
#include <tenon/graphics/SpriteLook.h>
#include <tenon/graphics/Terrain.h>
#include <tenon/graphics/ViewModes.h>
#include <tenon/scene/GameObject.h>
#include <tenon/scene/Ref.h>

namespace tenon
{

namespace detail
{
class BillboardCache;
} // namespace detail

struct BillboardInstance
{
    static void Reflect(TypeBuilder<BillboardInstance>& type);

    /// In the object's space.
    Vec3 position{};
    float scale = 1;
    Color color{};
    /// The cell of the sheet, row by row from the top left.
    int frame = 0;
};

/// Billboards strewn at random over a rectangle centred on the object, each with a random cell of the sheet.
struct BillboardScatter
{
    static void Reflect(TypeBuilder<BillboardScatter>& type);

    int count = 0;
    /// Along the object's X and Z.
    Vec2 area{10, 10};
    std::uint32_t seed = 0;
    /// How much smaller, and how much darker, one may be than another.
    float sizeVariation = 0.4f;
    float shadeVariation = 0.2f;
    /// The ground that they stand on. Those that fall off it, on a steeper slope, or outside these shares of its full
    /// height are left out.
    Ref<Terrain> terrain{};
    float maxSlope = 30;
    float minHeight = 0;
    float maxHeight = 1;
    /// Laid over the area with its top at +Z. Its red is the share that is kept at each place.
    AssetRef<Texture> densityMap{};

    bool operator==(const BillboardScatter&) const = default;
};

/// Flat pictures that turn to the camera: one at its object, or any number around it in a single draw call.
class Billboard final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Billboard;
    static void Reflect(TypeBuilder<Billboard>& type);

    const SpriteLook& GetLook() const { return _look; }
    void SetLook(const SpriteLook& look) { ChangeField(_look, look); }
    Color GetColor() const { return _color; }
    void SetColor(const Color& color) { ChangeField(_color, color); }
    /// The object's X and Y scale multiply it.
    Vec2 GetSize() const { return _size; }
    void SetSize(const Vec2& metres) { ChangeField(_size, metres); }
    /// The point of the picture that is at its position: (0, 0) is the bottom left, and (1, 1) the top right.
    Vec2 GetPivot() const { return _pivot; }
    void SetPivot(const Vec2& pivot) { ChangeField(_pivot, pivot); }
    Facing GetFacing() const { return _facing; }
    void SetFacing(Facing facing) { ChangeField(_facing, facing); }
    /// The cell of the sheet that a lone billboard shows.
    int GetFrame() const { return _frame; }
    void SetFrame(int frame) { ChangeField(_frame, frame); }
    /// How far the top waves in the wind, as a share of the height.
    float GetSway() const { return _sway; }
    void SetSway(float share) { ChangeField(_sway, share); }
    /// They shrink away towards this distance from the camera. Zero is no limit.
    float GetMaxDistance() const { return _maxDistance; }
    void SetMaxDistance(float metres) { ChangeField(_maxDistance, metres); }

    /// With any of these, or any that are scattered, there is none at the object itself.
    const std::vector<BillboardInstance>& GetInstances() const { return _instances; }
    void SetInstances(std::vector<BillboardInstance> instances);
    const BillboardScatter& GetScatter() const { return _scatter; }
    void SetScatter(const BillboardScatter& scatter) { ChangeField(_scatter, scatter); }

private:
    friend class detail::BillboardCache;

    SpriteLook _look{.blend = BlendMode::Cutout, .lit = true};
    Color _color;
    Vec2 _size = Vec2::One;
    Vec2 _pivot{0.5f, 0.5f};
    Facing _facing = Facing::Camera;
    int _frame = 0;
    float _sway = 0;
    float _maxDistance = 0;
    std::vector<BillboardInstance> _instances;
    BillboardScatter _scatter;
    mutable std::shared_ptr<detail::BillboardCache> _cache;
};

} // namespace tenon
