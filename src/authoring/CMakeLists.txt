find_package(nlohmann_json REQUIRED)

tenon_add_module(authoring STATIC
    SOURCES
        AnimatorEdits.cpp ComponentEdits.cpp ConflictEdits.cpp Element.cpp LiveScene.cpp Outline.cpp Poses.cpp ProjectSettings.cpp
        SceneSource.cpp Snippets.cpp Templates.cpp TypeCatalog.cpp Workspace.cpp
        document/DocumentFields.cpp document/DocumentScene.cpp document/DocumentTrees.cpp document/DocumentView.cpp
        document/PrefabEdits.cpp
        files/AssetFiles.cpp files/FileChange.cpp files/Journal.cpp files/ModelCompanions.cpp
    PUBLIC tenon_document tenon_protocol
    PRIVATE nlohmann_json::nlohmann_json)
