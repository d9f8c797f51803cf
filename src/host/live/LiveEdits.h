#pragma once

#include "ObjectIndex.h"

// The editor's changes to a world, between frames. What is refused is logged.

namespace tenon::host
{

void Apply(const protocol::SetFields& edit, ObjectIndex& index);
void Apply(const protocol::SetAttribute& edit, ObjectIndex& index);
void Apply(const protocol::AddComponent& edit, ObjectIndex& index);
void Apply(const protocol::RemoveComponent& edit, ObjectIndex& index);
void Apply(const protocol::AddObjects& edit, ObjectIndex& index);
void Apply(const protocol::RemoveObjects& edit, ObjectIndex& index);
void Apply(const protocol::MoveObjects& edit, ObjectIndex& index);

/// Each copy comes straight after its original.
protocol::Duplicated Duplicate(const protocol::DuplicateObjects& edit, ObjectIndex& index);

} // namespace tenon::host
