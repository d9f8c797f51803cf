# Bullet's double-precision build: with floats, contacts and casts against large shapes are centimetres out.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)

tenon_add_module(physics SHARED
    SOURCES
        CharacterController.cpp Collider.cpp ColliderKinds.cpp Physics.cpp PhysicsStep.cpp PhysicsWorld.cpp
        Rigidbody.cpp
        contacts/ContactSearch.cpp contacts/Contacts.cpp contacts/PhysicsHooks.cpp
        queries/CharacterMove.cpp queries/Geometry.cpp queries/Rays.cpp
        shapes/CollisionMesh.cpp shapes/Shape.cpp
        simulation/BodyState.cpp simulation/ColliderState.cpp simulation/ContactRules.cpp simulation/Continuous.cpp
        simulation/Dynamics.cpp simulation/Seams.cpp
    PUBLIC tenon_graphics
    PRIVATE PkgConfig::Bullet)
# Loading this library is what registers its components, so it must stay even if a program calls nothing in it.
target_link_options(tenon_physics INTERFACE LINKER:--no-as-needed)
