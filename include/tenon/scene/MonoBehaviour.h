#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

/// The base of scripts. Override the hooks that Component lists, and add REGISTER_SCRIPT after the class.
class MonoBehaviour : public Component
{
protected:
    MonoBehaviour() = default;

private:
    /// For built-ins only; a script uses LateUpdate.
    void FinalUpdate() final;
};

} // namespace tenon
