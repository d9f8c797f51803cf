#pragma once

#include "Problem.h"
#include "WorldState.h"

#include <tenon/assets/Model.h>

namespace tenon::detail
{

/// That of the object's MeshRenderer, or null.
const Model* FindModel(const GameObject& object);

/// `kind` is "bone" or "clip".
std::string DescribeMissing(const Model& model, std::string_view kind, std::string_view name,
                            std::span<const std::string> known);

/// Why nothing can hang from that bone of the object; empty if something can, or if its model could not be loaded.
std::string DescribeMissingBone(const GameObject& object, std::string_view bone);

/// Moves a socket to where its bone is now. One whose bone is not found stays at its parent's origin.
void PlaceSocket(Node node, Socket& socket, ProblemSink report);
/// The same, and logs a problem once.
void PlaceSocket(Node node, Socket& socket);
/// Those of the object's children.
void PlaceSocketsUnder(const GameObject& object);

} // namespace tenon::detail
