#pragma once

#include <cstddef>
#include <cstdint>

namespace tenon
{

/// The built-in kinds, in the order that they run within a phase, then scripts. An object has one slot for each
/// built-in kind. The numbers are never stored, and may change between releases.
enum class ComponentType : std::uint8_t
{
    Transform,
    MeshRenderer,
    Camera,
    Light,
    Collider,
    Rigidbody,
    Animator,
    Terrain,
    ParticleSystem,
    Billboard,
    Sky,
    Fog,
    AudioSource,
    AudioListener,
    Canvas,
    UIImage,
    Button,
    Text,
    Script
};

inline constexpr std::size_t FIXED_COMPONENT_COUNT = static_cast<std::size_t>(ComponentType::Script);

} // namespace tenon
