#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon::host
{

/// The shape of an object's collider, its camera's frustum and its light's reach, as the current World's debug lines.
void DrawGuides(const GameObject& object);

} // namespace tenon::host
