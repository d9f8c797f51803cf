#pragma once

#include "WorldState.h"

#include <tenon/scene/Component.h>
#include <tenon/scene/Lifetime.h>

#include <cmath>
#include <limits>
#include <set>

namespace tenon::detail
{

/// The fields whose bad values have been logged, so that a script which repeats itself every frame is told once.
struct ReportedFields final : WorldSystem
{
    std::set<std::pair<ObjectId, std::string>> fields;
};

/// Logs "'Object': Type.field " and the problem, once for each object and field.
inline void ReportField(const Component& component, std::string_view field, std::string_view problem)
{
    Defer(
        [&world = WorldState::Of(component), id = component.GetGameObject()->GetId(), object = component.GetName(),
         path = fmt::format("{}.{}", component.GetTypeName(), field), problem = std::string(problem)]
        {
            if (world.GetSystem<ReportedFields>().fields.emplace(id, path).second)
                Log::Error("'{}': {} {}", object, path, problem);
        });
}

inline constexpr float LargestFloat = std::numeric_limits<float>::max();

/// For a setter: reports a value that is outside the range, as NaN always is, and returns false.
inline bool CheckField(const Component& component, std::string_view field, std::initializer_list<float> parts,
                       float low = -LargestFloat, float high = LargestFloat)
{
    for (const float part : parts)
    {
        if (part >= low && part <= high)
            continue;
        std::string wanted =
            high < LargestFloat ? fmt::format("from {} to {}", low, high) : fmt::format("at least {}", low);
        if (!std::isfinite(part))
            wanted = "a finite number";
        ReportField(component, field, fmt::format("cannot be {}, and stays as it was; it must be {}", part, wanted));
        return false;
    }
    return true;
}

} // namespace tenon::detail
