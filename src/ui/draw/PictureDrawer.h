#pragma once

#include "Painter.h"

namespace tenon::detail
{

void DrawPicture(Painter& painter, const UIPicture& picture, const UIFrame& frame, const Color& tint);

} // namespace tenon::detail
