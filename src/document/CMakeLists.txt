find_package(pugixml REQUIRED GLOBAL)
find_package(Iconv REQUIRED)

tenon_add_module(document SHARED
    SOURCES
        Document.cpp HierarchyCheck.cpp ObjectReader.cpp ObjectTable.cpp SceneXml.cpp TextEncoding.cpp XmlArena.cpp
        XmlEntities.cpp XmlFile.cpp XmlWriter.cpp
        prefabs/ComponentOverrides.cpp prefabs/Expansion.cpp prefabs/PrefabFiles.cpp prefabs/SiblingOrder.cpp
        edit/Change.cpp edit/FieldEdits.cpp edit/History.cpp edit/ObjectEdits.cpp edit/Replacement.cpp
        merge/Attributes.cpp merge/Comparison.cpp merge/ConflictWriter.cpp merge/Conflicts.cpp merge/Content.cpp
        merge/Diff.cpp merge/ElementAttributes.cpp merge/ElementMembers.cpp merge/ElementMerger.cpp merge/FileOrder.cpp
        merge/HierarchyConflicts.cpp merge/Identities.cpp merge/Leads.cpp merge/Merge.cpp merge/Order.cpp
        merge/Pairing.cpp merge/Parents.cpp merge/Removals.cpp merge/Resolve.cpp merge/Revision.cpp merge/Scope.cpp
        merge/Actions.cpp merge/NamedItems.cpp merge/UnsettledBase.cpp merge/Versions.cpp merge/Words.cpp
        upgrade/OldObject.cpp upgrade/Upgrade.cpp upgrade/UpgradeAnimator.cpp upgrade/UpgradeComponents.cpp
        upgrade/UpgradeRenderer.cpp
    PUBLIC tenon_core pugixml::pugixml
    PRIVATE Iconv::Iconv)
tenon_precompile_system_headers(tenon_document <pugixml.hpp> <unordered_set>)
