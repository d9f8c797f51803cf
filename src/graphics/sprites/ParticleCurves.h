#pragma once

#include <tenon/graphics/ParticleSystem.h>

namespace tenon::detail
{

/// Straight lines between keys, which may be in any order, and level beyond the first and the last. There is at least
/// one key.
template <class Key, class Value, class Mix>
Value Evaluate(const std::vector<Key>& keys, Value Key::* value, float time, Mix mix)
{
    const Key* before = nullptr;
    const Key* after = nullptr;
    for (const Key& key : keys)
        if (key.time <= time && (before == nullptr || key.time >= before->time))
            before = &key;
        else if (!(key.time <= time) && (after == nullptr || key.time < after->time))
            after = &key;
    if (before == nullptr || after == nullptr)
        return (before != nullptr ? before : after)->*value;
    return mix(before->*value, after->*value, (time - before->time) / (after->time - before->time));
}

inline float SizeOverLife(const ParticleSettings& settings, float life)
{
    return settings.sizeOverLife.empty() ? 1 : Evaluate(settings.sizeOverLife, &CurveKey::value, life, &Mathf::Lerp);
}

inline Color ColorOverLife(const ParticleSettings& settings, float life)
{
    if (settings.colorOverLife.empty())
        return {1, 1, 1, Mathf::Clamp01(2 - 2 * life)};
    return Evaluate(settings.colorOverLife, &ColorKey::color, life, &Color::Lerp);
}

inline Color Multiply(const Color& a, const Color& b)
{
    return {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

} // namespace tenon::detail
