find_package(rapidcheck REQUIRED)

tenon_add_tests(authoring SANITIZED
    SOURCES AuthoringTest.cpp EditTests.cpp FileTests.cpp HistoryPropertyTests.cpp PrefabEditTests.cpp
    LIBRARIES rapidcheck tenon_authoring)
set_target_properties(authoring_tests PROPERTIES UNITY_BUILD ON)
