find_package(pugixml REQUIRED GLOBAL)
find_package(Iconv REQUIRED)

tenon_add_module(document SHARED
    SOURCES
        Document.cpp HierarchyCheck.cpp ObjectReader.cpp ObjectTable.cpp SceneXml.cpp TextEncoding.cpp XmlArena.cpp
        XmlEntities.cpp XmlFile.cpp XmlWriter.cpp
        prefabs/ComponentOverrides.cpp prefabs/Expansion.cpp prefabs/PrefabFiles.cpp prefabs/SiblingOrder.cpp
        edit/Change.cpp edit/FieldEdits.cpp edit/History.cpp edit/ObjectEdits.cpp
        upgrade/OldObject.cpp upgrade/Upgrade.cpp upgrade/UpgradeAnimator.cpp upgrade/UpgradeComponents.cpp
        upgrade/UpgradeRenderer.cpp
    PUBLIC tenon_core pugixml::pugixml
    PRIVATE Iconv::Iconv)
