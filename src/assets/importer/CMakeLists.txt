find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(tenon-import
    ConfinementPosix.cpp GltfRewrite.cpp Main.cpp MaterialImport.cpp MeshImport.cpp ModelImport.cpp PictureImport.cpp
    PictureMath.cpp SourceFiles.cpp SourceScene.cpp
    ClipImport.cpp GltfAccessors.cpp GltfClips.cpp SkinImport.cpp Tracks.cpp)
target_link_libraries(tenon-import PRIVATE
    tenon_asset_tools assimp::assimp meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::stb)
tenon_batch_sources(tenon-import)
set_target_properties(tenon-import PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
tenon_install(tenon-import ${TENON_ENGINE_DIR})
if(TENON_SANITIZE)
    set_source_files_properties(ConfinementPosix.cpp PROPERTIES COMPILE_DEFINITIONS TENON_SANITIZED)
endif()
