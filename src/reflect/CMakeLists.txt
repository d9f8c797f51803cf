tenon_add_module(reflect SHARED
    SOURCES
        AssetHandle.cpp ComponentFactory.cpp FieldLayout.cpp ScalarText.cpp TypeBuilder.cpp TypeNames.cpp
        TypeRegistry.cpp
    PUBLIC tenon_core)
