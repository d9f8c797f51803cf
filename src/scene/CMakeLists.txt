find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

tenon_add_module(scene SHARED
    SOURCES
        Component.cpp Composition.cpp Coroutines.cpp Destruction.cpp Event.cpp FieldCopier.cpp Frame.cpp GameObject.cpp
        Hierarchy.cpp Instantiate.cpp Layers.cpp Lifecycle.cpp ParallelScripts.cpp PrefabTemplates.cpp
        Random.cpp RepeatedErrors.cpp Scene.cpp SceneManager.cpp SceneSet.cpp ScriptScope.cpp ScriptTasks.cpp
        Sockets.cpp Time.cpp TransformHierarchy.cpp TransformPose.cpp World.cpp
        files/ElementOrder.cpp files/EventCheck.cpp files/FieldReader.cpp files/FieldWriter.cpp files/InstanceEditor.cpp
        files/LoadReport.cpp files/ObjectAttributes.cpp files/SaveBaseline.cpp files/SceneDump.cpp files/SceneLoader.cpp
        files/SceneSaver.cpp
        reload/CarriedValues.cpp reload/FieldValue.cpp reload/SceneMatch.cpp reload/ScenePatch.cpp
        reload/ScratchScene.cpp reload/ScriptRebuild.cpp
        storage/ChunkNumbers.cpp storage/ComponentPool.cpp storage/ComponentStore.cpp storage/ObjectStore.cpp
    ALONE MatrixPass.cpp
    PUBLIC tenon_reflect tenon_document
    PRIVATE hwy::hwy nlohmann_json::nlohmann_json)
target_precompile_headers(tenon_scene PRIVATE
    <algorithm> <atomic> <chrono> <deque> <filesystem> <fmt/core.h> <functional> <map> <memory> <mutex> <pugixml.hpp>
    <queue> <span> <unordered_map>)
