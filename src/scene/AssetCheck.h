#pragma once

#include "Diagnostics.h"

#include <tenon/core/FunctionRef.h>
#include <tenon/reflect/AssetRef.h>

#include <functional>

namespace tenon::detail
{

/// Who wants an asset, for the warning about a bad one.
struct AssetUser
{
    SourcePlace place;
    /// Such as "'Guard': MeshRenderer.model".
    std::string description;
};

/// Called for each asset that a file names. Returns a warning for the caller to give, or nothing.
using AssetCheck = std::function<std::string(AssetKind kind, const AssetHandle& asset, FunctionRef<AssetUser()> user)>;

} // namespace tenon::detail
