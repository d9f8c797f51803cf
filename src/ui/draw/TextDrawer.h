#pragma once

#include "GlyphAtlas.h"
#include "Painter.h"

namespace tenon::detail
{

void DrawText(Painter& painter, GlyphAtlas& atlas, const Text& text, const UIFrame& frame);

} // namespace tenon::detail
