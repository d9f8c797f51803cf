tenon_add_tests(assets SANITIZED SOURCES BuiltinMeshTests.cpp ImageTests.cpp LIBRARIES tenon_assets PkgConfig::stb)
