add_subdirectory(data)

find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

tenon_add_module(assets SHARED
    SOURCES AssetCheck.cpp BuiltinMeshes.cpp Image.cpp
    PUBLIC tenon_asset_data
    PRIVATE PkgConfig::stb)
