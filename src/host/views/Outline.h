#pragma once

#include "ImageData.h"
#include "frame/ViewContext.h"

#include <span>

namespace tenon::host
{

/// Paints an orange line, `width` pixels wide, round all that these objects and their descendants cover of the
/// picture, also where others hide them.
void DrawOutline(std::span<GameObject* const> objects, const detail::ViewRequest& eye, float width, Image& image);

} // namespace tenon::host
