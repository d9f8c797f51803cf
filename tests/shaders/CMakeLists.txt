tenon_add_tests(shaders SOURCES UserShaderTests.cpp LIBRARIES tenon_shaders)
