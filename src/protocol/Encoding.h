#pragma once

#include "Messages.h"

// A message is MessagePack: a struct is an array of its members, and a variant is its index and its value.

namespace tenon::protocol
{

/// Appends it to `bytes`.
void Encode(const ToHost& message, std::string& bytes);
void Encode(const FromHost& message, std::string& bytes);

/// Throws an Error unless `bytes` are exactly one message.
void Decode(std::string_view bytes, ToHost& message);
void Decode(std::string_view bytes, FromHost& message);

} // namespace tenon::protocol
