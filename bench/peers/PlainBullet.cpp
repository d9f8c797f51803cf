#include "PlainBullet.h"

#include "BulletMath.h"
#include "simulation/Tuning.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace tenon::bench
{

struct PlainBullet::Simulation
{
    void Add(btCollisionShape& shape, const Vec3& position, double mass)
    {
        btRigidBody::btRigidBodyConstructionInfo settings(mass, nullptr, &shape);
        shape.calculateLocalInertia(mass, settings.m_localInertia);
        settings.m_startWorldTransform = detail::ToBullet(position, {});
        // Bullet multiplies the two sides' values where Tenon averages them.
        settings.m_friction = std::sqrt(0.6);
        settings.m_angularDamping = 0.05;
        btRigidBody& body = bodies.emplace_back(settings);
        detail::Tune(body);
        body.setGravity({0, -9.81, 0});
        world.addRigidBody(&body);
    }

    btBoxShape floor{detail::ToBullet(FloorSize / 2)};
    btBoxShape box{detail::Uniform(0.5)};
    btSphereShape ball{0.5};
    /// The first is the floor.
    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadPhase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadPhase, &solver, &configuration};
};

PlainBullet::PlainBullet(std::span<const FallingBody> bodies) : _simulation(std::make_unique<Simulation>())
{
    Simulation& simulation = *_simulation;
    detail::Tune(simulation.world);
    simulation.floor.setMargin(0.01);
    simulation.box.setMargin(0.01);
    simulation.Add(simulation.floor, {0, -FloorSize.y / 2, 0}, 0);
    for (const FallingBody& body : bodies)
        simulation.Add(body.isBox ? static_cast<btCollisionShape&>(simulation.box) : simulation.ball, body.position, 1);
}

PlainBullet::~PlainBullet() = default;

void PlainBullet::Step(double seconds)
{
    _simulation->world.stepSimulation(seconds, 0);
}

double PlainBullet::GetMeanHeight() const
{
    const std::deque<btRigidBody>& bodies = _simulation->bodies;
    double sum = 0;
    for (std::size_t i = 1; i < bodies.size(); ++i)
        sum += bodies[i].getCenterOfMassPosition().y();
    return sum / static_cast<double>(bodies.size() - 1);
}

} // namespace tenon::bench
