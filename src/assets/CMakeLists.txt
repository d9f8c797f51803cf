add_subdirectory(data)

find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET GLOBAL freetype2)

# What the engine and the importer both need; it knows no World.
tenon_add_module(asset_tools OBJECT
    SOURCES FolderSearch.cpp ImportCache.cpp MeshMath.cpp Texels.cpp files/Pictures.cpp import/ImportedModel.cpp
        import/ModelCheck.cpp
    PUBLIC tenon_asset_data
    PRIVATE glm::glm PkgConfig::stb PkgConfig::xxhash)
target_compile_options(tenon_asset_tools PRIVATE -fno-semantic-interposition)
add_subdirectory(importer)

tenon_add_module(assets SHARED
    SOURCES
        AssetFileTools.cpp AssetLibrary.cpp AssetReload.cpp AssetLocator.cpp BuiltinMeshes.cpp Image.cpp
        files/CubeMaps.cpp files/FieldFile.cpp files/MaterialFile.cpp files/ModelFile.cpp files/TextureFile.cpp
        kinds/AudioClip.cpp kinds/Font.cpp
        kinds/Heightmap.cpp kinds/Loaders.cpp kinds/MadeAsset.cpp kinds/Material.cpp kinds/Mesh.cpp kinds/Model.cpp
        kinds/ModelAsset.cpp kinds/Shader.cpp kinds/Texture.cpp
    PUBLIC tenon_asset_data tenon_scene
    PRIVATE tenon_asset_tools tenon_shaders PkgConfig::freetype PkgConfig::sndfile PkgConfig::stb)
add_dependencies(tenon_assets tenon-import)
