#pragma once

#include <tenon/assets/Asset.h>

namespace tenon
{

/// A file of GLSL for a Material. It is a placeholder if it does not compile.
class Shader : public Asset
{
protected:
    Shader() = default;
};

} // namespace tenon
