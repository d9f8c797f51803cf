#pragma once

#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace tenon::detail
{

/// Where Tenon departs from Bullet's defaults.
inline void Tune(btDiscreteDynamicsWorld& world)
{
    world.setForceUpdateAllAabbs(false);
    world.getDispatchInfo().m_useContinuous = false;
    btContactSolverInfo& solver = world.getSolverInfo();
    solver.m_restitutionVelocityThreshold = 2;
    // Overlap is undone without adding speed, so that what has no bounce does not hop.
    solver.m_splitImpulsePenetrationThreshold = 0;
    solver.m_erp2 = 0.4;
    // Boxes make contacts only while they overlap, so one that slides would chatter without a little left.
    solver.m_linearSlop = 0.001;
    // With any less, a tall stack sags in every step and rocks itself over.
    solver.m_warmstartingFactor = 1;
}

inline void Tune(btRigidBody& body)
{
    // This also leaves out the gyroscopic force, as Unity does.
    body.setFlags(BT_DISABLE_WORLD_GRAVITY);
    body.setSleepingThresholds(0.1, 0.1);
}

} // namespace tenon::detail
