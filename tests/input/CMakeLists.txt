tenon_add_tests(input SANITIZED
    SOURCES InputTests.cpp
    LIBRARIES scene_test_support tenon_project tenon_document)
