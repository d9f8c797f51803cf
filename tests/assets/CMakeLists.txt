find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

tenon_add_tests(assets SANITIZED
    SOURCES
        AssetRefTests.cpp AssetTest.cpp BuiltinMeshTests.cpp CacheTests.cpp FbxObjTests.cpp GltfFile.cpp GltfTests.cpp
        ImageTests.cpp ImportedModelTests.cpp MaterialTests.cpp MeshTests.cpp PictureFiles.cpp SampleModelTests.cpp
        TextureTests.cpp
    LIBRARIES tenon_assets nlohmann_json::nlohmann_json PkgConfig::stb ZLIB::ZLIB)
