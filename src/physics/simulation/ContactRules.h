#pragma once

namespace tenon::detail
{

/// Has Bullet take layers, friction and bounce from each collider and not from its whole body, and smooth over the
/// seams between triangles. Bullet keeps these callbacks in globals; they leave alone what is not Tenon's.
void InstallContactRules();

} // namespace tenon::detail
