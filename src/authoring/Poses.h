#pragma once

#include "SceneSource.h"

namespace tenon::editor
{

/// `name` is a vector field's, such as "pos".
Vec3 ReadVector(const Element& element, const std::string& name, const Vec3& otherwise = {});
/// Rounds away what arithmetic has left in the last digits, so that files stay readable.
void WriteVector(Element& element, const std::string& name, const Vec3& value);

/// As far as the Transforms say: a bone is left out. For None, the identity.
Matrix3x4 WorldMatrixOf(SceneSource& scene, ObjectId object);

/// The fields of `transform` that must change to keep it in place when its parent's matrix does.
Element KeepInPlace(const Element& transform, const Matrix3x4& oldParent, const Matrix3x4& newParent);

} // namespace tenon::editor
