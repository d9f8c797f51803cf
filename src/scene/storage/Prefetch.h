#pragma once

namespace tenon::detail
{

/// Starts fetching memory that is about to be written. Any address is safe.
template <class... Types>
[[gnu::always_inline]] inline void Prefetch(const Types*... addresses)
{
    (__builtin_prefetch(addresses, 1), ...);
}

} // namespace tenon::detail
