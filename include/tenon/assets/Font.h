#pragma once

#include <tenon/assets/Asset.h>

namespace tenon
{

/// A TrueType or OpenType file, for a Text. The system's fonts stand in for a placeholder.
class Font : public Asset
{
protected:
    Font() = default;
};

} // namespace tenon
