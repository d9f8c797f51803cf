tenon_add_tests(audio SOURCES AudioTests.cpp LIBRARIES scene_test_support tenon_audio)
