add_subdirectory(packet)

find_package(hwy REQUIRED)

tenon_add_module(graphics SHARED
    SOURCES
        Billboard.cpp Camera.cpp Debug.cpp Fog.cpp FrameBuilder.cpp Light.cpp MeshRenderer.cpp ModelObjects.cpp
        ParticleSystem.cpp Screen.cpp Sky.cpp Terrain.cpp
        frame/CameraViews.cpp frame/DebugLines.cpp frame/DrawQueue.cpp frame/Environment.cpp frame/LightClusters.cpp
        frame/MaterialList.cpp frame/ShadowCascades.cpp frame/Sorting.cpp
        meshes/Look.cpp meshes/MeshDrawer.cpp meshes/MeshList.cpp meshes/Probes.cpp meshes/StaticInstances.cpp
        sprites/BillboardCache.cpp sprites/BillboardDrawer.cpp sprites/ParticleDrawer.cpp
        sprites/ParticlePresets.cpp sprites/ParticleSettings.cpp sprites/ParticleSimulation.cpp sprites/SpriteDraws.cpp
        terrain/HeightField.cpp terrain/Noise.cpp terrain/TerrainCache.cpp terrain/TerrainDrawer.cpp
        terrain/TerrainSurface.cpp
    ALONE meshes/SphereCulling.cpp meshes/SpherePlacing.cpp sprites/ParticleBuffer.cpp
    PUBLIC tenon_scene tenon_assets tenon_frame_packet
    PRIVATE hwy::hwy)
tenon_precompile_system_headers(tenon_graphics)
# Loading this library is what registers its components, so it must stay even if a program calls nothing in it.
target_link_options(tenon_graphics INTERFACE LINKER:--no-as-needed)
