#pragma once

#include "ClipData.h"

namespace tenon::importer
{

/// Adds a key after the others. A wide turn from the one before gets more keys along its way, unless it is a jump.
/// Throws an Error if the key is not finite, or comes too early.
void AddKey(ClipData::Track& track, float time, Vec4 value);

/// Adds a track that has keys to a clip, which it may lengthen. One that never changes keeps one key.
void AddTrack(ClipData& clip, ClipData::Track track);

} // namespace tenon::importer
