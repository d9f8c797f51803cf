#pragma once

#include "MeshData.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tenon
{

/// Cube, Sphere, Cylinder, Quad, Grid, Plane and Capsule.
std::span<const std::string> GetBuiltinMeshNames();

/// The same mesh on every call; null for any other name.
std::shared_ptr<const MeshData> FindBuiltinMesh(std::string_view name);

} // namespace tenon
