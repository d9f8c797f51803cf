#pragma once

#include "Game.h"
#include "Messages.h"

namespace tenon::host
{

class Views;

/// On a clear ground. A texture needs no renderer.
protocol::AssetPreview MakePreview(const Game& game, const protocol::PreviewAsset& request, Views& views);

} // namespace tenon::host
