tenon_add_tests(physics SANITIZED
    SOURCES
        BadValueTests.cpp BodyTests.cpp CharacterTests.cpp ColliderTests.cpp ContactTests.cpp PhysicsTest.cpp
        PlayabilityTests.cpp QueryTests.cpp
    LIBRARIES scene_test_support tenon_physics)
