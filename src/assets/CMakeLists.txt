add_subdirectory(data)

find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

tenon_add_module(assets SHARED
    SOURCES
        AssetLibrary.cpp AssetLocator.cpp BuiltinMeshes.cpp FolderSearch.cpp Image.cpp ImportCache.cpp MeshMath.cpp
        Texels.cpp
        files/CubeMaps.cpp files/FieldFile.cpp files/MaterialFile.cpp files/ModelFile.cpp files/Pictures.cpp
        files/TextureFile.cpp
        import/ImportedModel.cpp
        kinds/Heightmap.cpp kinds/Loaders.cpp kinds/MadeAsset.cpp kinds/Material.cpp kinds/Mesh.cpp kinds/Model.cpp
        kinds/ModelAsset.cpp kinds/Shader.cpp kinds/Texture.cpp
    PUBLIC tenon_asset_data tenon_scene
    PRIVATE glm::glm PkgConfig::stb PkgConfig::xxhash)
target_precompile_headers(tenon_assets PRIVATE
    <algorithm> <atomic> <chrono> <deque> <filesystem> <fmt/core.h> <functional> <map> <memory> <mutex> <optional>
    <queue> <set> <span> <unordered_map>)
